import type { Abstract, Type } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { CommandHandler } from '@nestjs/cqrs';
import type { Resource } from '../api/resources/resource.js';
import type { UnitOfWork } from '../eventing/commands/unit-of-work.js';
import { Writer } from '../eventing/commands/writer.js';
import { checkReferences } from './check-references.js';
import { named } from './names.js';

/**
 * Records a command's events on `work`, and returns the id or ids to answer with. It may run more
 * than once and holds up other writers, so it must have no other effect and do nothing slow.
 */
type Decide<Command, Services extends unknown[]> = (
  work: UnitOfWork,
  command: Command,
  ...services: Services
) => Promise<string | string[]>;

interface SecretOptions {
  /** Starts the secret's text. */
  prefix?: string;
  /** The resource's view, with the fields that `show` adds. */
  view: Type<object>;
  /** The fields of the answer that hold the secret. A repeated request gets null in each. */
  show(text: string): Record<string, string>;
  /** The command creates a record, so its route is `POST /:resource/:path` and answers 201. */
  creates?: boolean;
}

interface RouteOptions {
  /** The last part of its path. By default its name in the resource's `actions`, in kebab case. */
  path?: string;
  /** 201 says that the answer is a new record. */
  status?: 200 | 201;
  /** The resource of the record that it answers with, if that is another one. */
  answer?: Resource;
  /** Adds the route `…/preview`, which runs the command and stores nothing. */
  preview?: boolean;
  /** Serves it as `POST /:resource/:path`, and describes the list of new records that it answers with. */
  createsMany?: string;
  /** Gives the command a random `newSecret`, which only the first answer shows. */
  secret?: SecretOptions;
}

/** A command, its `@nestjs/cqrs` handler, and how a resource serves it. */
export interface Action extends RouteOptions {
  command: Type<object>;
  handler: Type;
  /** What the handler runs under the writer's lock. */
  decide(work: UnitOfWork, command: object, ...services: unknown[]): Promise<string | string[]>;
}

/** Makes the handler of a command. It checks the command's references, and then runs `decide`. */
export function action<Command extends object, const Services extends unknown[] = []>(
  command: Type<Command>,
  decide: NoInfer<Decide<Command, Services>>,
  options: RouteOptions & {
    /** The providers that `decide` takes after the command. */
    inject?: { [Index in keyof Services]: Abstract<Services[Index]> };
  } = {},
): Action {
  const { inject = [], ...route } = options;
  const checkAndDecide: Decide<Command, Services> = async (work, given, ...services) => {
    await checkReferences(work, given);
    return decide(work, given, ...services);
  };

  @CommandHandler(command)
  class Handler {
    constructor(
      private readonly writer: Writer,
      private readonly module: ModuleRef,
    ) {}

    execute(given: Command) {
      const services = inject.map((token) => this.module.get<unknown>(token)) as Services;
      return this.writer.commit(given, (work) => checkAndDecide(work, given, ...services));
    }
  }
  const handler = named(`${command.name}Handler`, Handler);
  return { ...route, command, handler, decide: checkAndDecide };
}
