import { ApiProperty } from '@nestjs/swagger';

class QuestionOption {
  @ApiProperty() value!: string;
  @ApiProperty() label!: string;
}

/** An ambiguity in a file that changes what is imported. */
export class StatementQuestion {
  @ApiProperty({ description: "Its name in the mapping's `answers`" }) key!: string;
  @ApiProperty() text!: string;
  @ApiProperty({ type: [QuestionOption] }) options!: QuestionOption[];
  @ApiProperty({ type: String, nullable: true }) answer!: string | null;
}

interface Question {
  key: string;
  text: string;
  /** The label of each value. */
  options: Record<string, string>;
  /** The file's balances may answer the question. They take precedence over `defaultAnswer`. */
  balancesMayAnswer?: true;
  defaultAnswer?: string;
}

/** The questions that come up in one reading of a file. */
export class Questions {
  readonly asked = new Map<string, Question>();

  constructor(private readonly answers: Record<string, string> = {}) {}

  /** Notes the question, and returns its given or default answer, if any. */
  ask(question: Question): string | undefined {
    if (!this.asked.has(question.key)) this.asked.set(question.key, question);
    return this.answerTo(question) ?? question.defaultAnswer;
  }

  answerTo({ key, options }: Question): string | undefined {
    return Object.keys(options).find((value) => value === this.answers[key]);
  }

  /** The questions that the user has answered, or still has to answer. */
  forUser(given: Record<string, string> = {}): StatementQuestion[] {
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
