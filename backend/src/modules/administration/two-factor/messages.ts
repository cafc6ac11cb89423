import { ApiProperty } from '@nestjs/swagger';
import { ExistingPassword } from '#platform/auth';
import { Text } from '#platform/records';

export class PasswordCheck {
  @ExistingPassword('Current password', { required: true }) current_password!: string;
}

export class SetupConfirmation {
  @Text('Setup token', { required: true, max: 1000 }) setup_token!: string;
  @Text('Code', { required: true, description: 'What the app shows now' }) code!: string;
}

export class TwoFactorStatus {
  @ApiProperty() is_on!: boolean;
  @ApiProperty({ description: 'By the settings, of everybody' }) is_required!: boolean;
  @ApiProperty({ type: 'integer' }) recovery_codes_left!: number;
}

export class TwoFactorSetup {
  @ApiProperty({ description: 'In Base32, to type into an authenticator app' }) key!: string;
  @ApiProperty({ example: 'otpauth://totp/…' }) uri!: string;
  @ApiProperty({ description: 'The URI as an image, in a data URL' }) qr_code!: string;

  @ApiProperty({ description: 'Send it back with a code, in this session and within 30 minutes' })
  setup_token!: string;
}

export class RecoveryCodes {
  @ApiProperty({ type: [String], description: 'Each works once. They are never shown again' })
  recovery_codes!: string[];
}
