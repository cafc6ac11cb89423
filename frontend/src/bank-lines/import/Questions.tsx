import { Alert, FormControlLabel, FormLabel, Radio, RadioGroup } from '@mui/material';
import { useId } from 'react';
import type { StatementPreview } from '../../api/records';

interface QuestionsProps {
  questions: StatementPreview['questions'];
  /** Those just given, which the server may not have seen yet. */
  answers?: Record<string, string>;
  onAnswer: (key: string, value: string) => void;
}

export function Questions({ questions, answers, onAnswer }: QuestionsProps) {
  const id = useId();

  return questions.map(({ key, text, options, answer }, index) => (
    <Alert key={key} severity={answer === null ? 'warning' : 'info'}>
      <FormLabel id={`${id}-${index}`} sx={{ color: 'inherit', font: 'inherit' }}>
        {text}
      </FormLabel>
      <RadioGroup
        row
        aria-labelledby={`${id}-${index}`}
        value={answers?.[key] ?? answer ?? ''}
        onChange={(_, value) => onAnswer(key, value)}
      >
        {options.map(({ value, label }) => (
          <FormControlLabel
            key={value}
            value={value}
            label={label}
            control={<Radio size="small" />}
          />
        ))}
      </RadioGroup>
    </Alert>
  ));
}
