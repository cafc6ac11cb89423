import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';
import { dayInSingapore } from '#common/calendar';
import { roleAllows } from '#common/permissions';
import { accessRuleOf } from '../../auth/access.js';
import type { Caller } from '../../auth/accounts.js';
import { pagesOf } from '../../storage/database/snapshots.js';
import type { Db } from '../../storage/database/tables.js';
import { Forbidden, NotFound } from '../../errors.js';
import type { ListRequest } from './list-request.js';
import { LISTED_VIEW } from './list-route.js';
import { queriesFor, inOrderOf } from './list-rows.js';
import type { Listing } from './listing.js';

type Route = (caller: Caller) => Listing;

interface List {
  controller: object;
  route: Route;
  view: Type<object>;
}

/** Every list directly under /api, discovered from the routes so that none can be left out. */
@Injectable()
export class Lists implements OnModuleInit {
  private readonly byName = new Map<string, List>();

  constructor(private readonly modules: ModulesContainer) {}

  onModuleInit(): void {
    for (const module of this.modules.values()) {
      for (const { instance } of module.controllers.values()) this.addListOf(instance);
    }
  }

  get names(): string[] {
    return [...this.byName.keys()].sort();
  }

  /** The list that its route would give this caller. Throws if the route would refuse them. */
  open(name: string, caller: Caller): { listing: Listing; view: Type<object> } {
    const list = this.byName.get(name);
    if (!list) throw new NotFound(`There is no such list. Choose from: ${this.names.join(', ')}`);
    const rule = accessRuleOf(list.route);
    if (!rule || rule === 'tenant') throw new Forbidden();
    if (rule !== 'public' && !roleAllows(caller.role, rule)) throw new Forbidden();

    return { listing: list.route.call(list.controller, caller), view: list.view };
  }

  private addListOf(controller: object): void {
    const name = Reflect.getMetadata('path', controller.constructor) as string;
    const prototype = Object.getPrototypeOf(controller) as object;

    for (const method of new MetadataScanner().getAllMethodNames(prototype)) {
      const route = Reflect.get(controller, method) as Route;
      const view = Reflect.getMetadata(LISTED_VIEW, route) as Type<object> | undefined;
      if (view) this.byName.set(name, { controller, route, view });
    }
  }
}

/** SQL for the ids of all the rows that a request matches, whatever its range. */
export async function idsOfList(db: Db, listing: Listing, request: ListRequest) {
  return (await queriesFor(db, listing, request, dayInSingapore())).ids();
}

/** All the rows that a request matches, whatever its range. */
export async function* pagesOfList(snapshot: Db, listing: Listing, request: ListRequest) {
  const today = dayInSingapore();
  const queries = await queriesFor(snapshot, listing, request, today);

  for await (const page of pagesOf(snapshot, queries.ids())) {
    const ids = page.map(({ id }) => id);
    yield inOrderOf(ids, await listing.read(snapshot, ids, today));
  }
}
