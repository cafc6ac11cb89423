import { TextInput } from 'react-admin';

interface PasswordInputProps {
  source: string;
  label: string;
  hint?: string;
}

export function PasswordInput({ source, label, hint }: PasswordInputProps) {
  const isCurrent = source === 'current_password';
  const autoComplete = isCurrent ? 'current-password' : 'new-password';

  return (
    <TextInput
      isRequired
      type="password"
      source={source}
      label={label}
      helperText={hint ?? false}
      autoFocus={isCurrent}
      slotProps={{ htmlInput: { 'aria-required': true, autoComplete } }}
    />
  );
}
