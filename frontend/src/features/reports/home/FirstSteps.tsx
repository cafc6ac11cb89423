import CheckCircle from '@mui/icons-material/CheckCircle';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { FirstSteps as Progress } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { LinkButton } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { SecondaryText } from '../../../ui/TwoLines';
import { RunRentButton } from '../../billing/rent-runs/RunRentButton';

const LINKED_STEPS = [
  {
    key: 'has_operator',
    title: 'Say who you are',
    hint: 'Your name, UEN and PayNow number go on every invoice.',
    action: 'Open Settings',
    page: 'settings',
  },
  {
    key: 'has_rooms',
    title: 'Bring in your rent roll',
    hint: 'The spreadsheet that you keep already, with a row for each room.',
    action: 'Import Rent Roll',
    page: 'import',
  },
  {
    key: 'has_colleagues',
    title: 'Add your colleagues',
    hint: 'Each gets a sign-in and a role. Skip this if you work alone.',
    action: 'Open Staff',
    page: 'staff',
  },
] as const;

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto 1fr', sm: 'auto 1fr auto' },
  alignItems: 'center',
  gap: '8px 16px',
  px: { xs: 2, sm: 2.5 },
  py: 1.5,
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '& > a, & > button': { gridColumn: { xs: 2, sm: 3 }, justifySelf: 'start' },
};

const circle = {
  display: 'grid',
  placeItems: 'center',
  width: 28,
  height: 28,
  borderRadius: '50%',
  bgcolor: 'var(--brandSoft)',
  color: 'primary.main',
  fontWeight: 600,
};

interface StepProps {
  number: number;
  title: string;
  hint: string;
  isDone?: boolean;
  children: ReactNode;
}

function Step({ number, title, hint, isDone, children }: StepProps) {
  return (
    <Box component="li" sx={row}>
      {isDone ? (
        <CheckCircle titleAccess="Done" color="success" sx={{ fontSize: 28 }} />
      ) : (
        <Box sx={circle}>{number}</Box>
      )}
      <div>
        <Typography sx={{ fontWeight: 550 }}>{title}</Typography>
        <SecondaryText>{hint}</SecondaryText>
      </div>
      {!isDone && children}
    </Box>
  );
}

/** Leads an administrator from an empty installation to its first invoices. */
export function FirstSteps() {
  const { data: progress } = useJson<Progress>('counters/first-steps');
  if (!progress || (progress.has_invoices && progress.has_operator)) return null;

  const next = LINKED_STEPS.find(({ key }) => !progress[key]);
  return (
    <DetailCard title="First Steps" flush>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {LINKED_STEPS.map((step, index) => (
          <Step
            key={step.key}
            number={index + 1}
            title={step.title}
            hint={step.hint}
            isDone={progress[step.key]}
          >
            <LinkButton
              to={pathTo(step.page)}
              {...(step === next
                ? { variant: 'contained' }
                : { variant: 'outlined', color: 'inherit' })}
            >
              {step.action}
            </LinkButton>
          </Step>
        ))}
        <Step
          number={LINKED_STEPS.length + 1}
          title="Run the first month's rent"
          hint="You see every invoice and bill before any is issued."
          isDone={progress.has_invoices}
        >
          {progress.first_month && <RunRentButton month={progress.first_month} />}
        </Step>
      </Box>
    </DetailCard>
  );
}
