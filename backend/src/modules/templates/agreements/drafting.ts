import { Injectable } from '@nestjs/common';
import type { TemplateSubject } from '#common/templates';
import { maskFor, type Caller } from '#platform/auth';
import { Conflict, InvalidInput } from '#platform/errors';
import { DryRun } from '#platform/eventing';
import { tasksIn, WorkerPool } from '#platform/jobs';
import { Printer } from '#modules/printing';
import { needsTenancy, ownRentChanges, type Facts } from '../fields/catalogue.js';
import type * as Layout from '../layout/agreement.js';
import { readBody, templateRecord, type TemplateFields } from '../templates/template.js';
import { loadFacts } from './facts.js';

const drawAgreement = tasksIn<typeof Layout>(import.meta.resolve('../layout/agreement.js'))(
  'drawAgreement',
);

interface DraftRequest {
  subject: TemplateSubject;
  id: string;
  by: Pick<Caller, 'role'> | undefined;
  signal?: AbortSignal;
}

/** They name nobody, since a command's warnings are stored unsealed. */
function warningsAbout(facts: Facts, fields: string[], undrawable: string[]): string[] {
  const reads = (name: RegExp) => fields.some((field) => name.test(field));
  const omitsChanges =
    ownRentChanges(facts).length > 0 && reads(/\.monthly_rent$/) && !reads(/rent_changes$/);

  return [
    omitsChanges &&
      'The rent changes during the term, but the template gives only the rent at the start',
    facts.charges.length > 0 &&
      reads(/^tenancy\.\w+_rent$/) &&
      !reads(/charges$/) &&
      'The tenancy has charges or discounts, but the template gives only the rent',
    reads(/^operator\.name$/) &&
      !facts.operator.operator_name &&
      'Settings has no operator name, so the document does not name you',
    undrawable.length > 0 && 'Some letters are in a script that a PDF cannot have, and show as "?"',
  ].filter((warning) => typeof warning === 'string');
}

/** Draws a template for a tenancy or a lease. A preview and the real document both come from here. */
@Injectable()
export class Drafting {
  constructor(
    private readonly dryRun: DryRun,
    private readonly printer: Printer,
    private readonly workers: WorkerPool,
  ) {}

  async readTemplate(id: string): Promise<TemplateFields> {
    return (await this.dryRun.begin().referenced(templateRecord, 'template_id', id)).state;
  }

  async draft(template: Pick<TemplateFields, 'name' | 'body'>, request: DraftRequest) {
    const { subject, id, by, signal } = request;
    const facts = maskFor(by, await loadFacts(this.dryRun.begin(), subject, id));
    const { source, fields } = readBody(template.body);

    const foreign = subject === 'tenancy' ? undefined : [...fields].find(needsTenancy);
    if (foreign) {
      const message = `This template is for a tenancy: a lease has no ${foreign}`;
      throw new InvalidInput({ template_id: message });
    }

    const operator = await this.printer.readOperator();
    const title = `${template.name} · ${(facts.tenancy ?? facts.lease)?.display_id}`;
    const task = { source, title, facts: { ...facts, operator } };
    const drawn = await this.workers.run(drawAgreement, task, signal);
    if ('refusal' in drawn) throw new Conflict(drawn.refusal, { template_id: drawn.refusal });

    const warnings = warningsAbout(task.facts, [...fields], drawn.undrawable);
    return { ...drawn, pdf: Buffer.from(drawn.pdf), facts, warnings };
  }
}
