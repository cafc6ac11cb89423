import { ApiProperty } from '@nestjs/swagger';

class QuestionOption {
  @ApiProperty() value!: string;
  @ApiProperty() label!: string;
}

/** Something that a file leaves open, and that changes what is imported. */
export class StatementQuestion {
  @ApiProperty({ description: "Its name in the mapping's `answers`" }) key!: string;
  @ApiProperty() text!: string;
  @ApiProperty({ type: [QuestionOption] }) options!: QuestionOption[];
  @ApiProperty({ type: String, nullable: true }) answer!: string | null;
}

interface Asking {
  key: string;
  text: string;
  /** The label of each value. */
  options: Record<string, string>;
  /** The file's balances may settle it. Failing that, `presumed` does. */
  isProvable?: true;
  presumed?: string;
}

/** The questions that come up in one reading of a file. */
export class Questions {
  readonly asked = new Map<string, Asking>();

  constructor(private readonly answers: Record<string, string> = {}) {}

  /** The answer, if there is one yet. */
  ask(question: Asking): string | undefined {
    if (!this.asked.has(question.key)) this.asked.set(question.key, question);
    return this.answerTo(question) ?? question.presumed;
  }

  answerTo({ key, options }: Asking): string | undefined {
    return Object.keys(options).find((value) => value === this.answers[key]);
  }

  /** Those that a person has answered or still has to. */
  forPeople(given: Record<string, string> = {}): StatementQuestion[] {
    return [...this.asked.values()]
      .filter((question) => Object.hasOwn(given, question.key) || !this.ask(question))
      .map((question) => ({
        key: question.key,
        text: question.text,
        options: Object.entries(question.options).map(([value, label]) => ({ value, label })),
        answer: this.ask(question) ?? null,
      }));
  }
}
