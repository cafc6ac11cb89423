import { applyDecorators, Controller, Inject, Post, type Type } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import { capitalise } from '#common/terms';
import { RecordsApi } from '../api/resources/records-api.js';
import type { Resource } from '../api/resources/resource.js';
import { Accepts, Submitted, type Submission } from '../api/resources/submission.js';
import { ActionRoute, PreviewRoute } from '../api/routes/action-route.js';
import { Secret } from '../auth/secret.js';
import type { Feature } from '../feature.js';
import type { Action } from './action.js';
import { kebabCase, named } from './names.js';

type ControllerClass = Type<{ readonly api: RecordsApi }>;
type Handle = (api: RecordsApi, request: Submission) => Promise<unknown>;

/** The same as writing `@Route() name(@Submitted() request) { … }` in the controller's class. */
function addMethod(
  controller: ControllerClass,
  name: string,
  route: MethodDecorator,
  handle: Handle,
) {
  const prototype = controller.prototype as object;
  const value = named(name, function (this: { api: RecordsApi }, request: Submission) {
    return handle(this.api, request);
  });

  Object.defineProperty(prototype, name, { value, configurable: true, writable: true });
  Submitted()(prototype, name, 0);
  route(prototype, name, { value });
}

function routeOf(resource: Resource, path: string, action: Action): MethodDecorator {
  const { command, status, answer = resource, createsMany: description, secret } = action;
  const view = secret?.view ?? answer.view;
  if (!description && !secret?.creates) return ActionRoute(path, command, view, status);

  const response = description ? { type: [view] as [Type], description } : { type: view };
  return applyDecorators(ApiResponse({ status: 201, ...response }), Accepts(command), Post(path));
}

function handleOf(resource: Resource, { command, answer, createsMany, secret }: Action): Handle {
  return (api, request) => {
    if (createsMany) return api.submitMany(resource, command, request);
    if (!secret) return api.submit(resource, command, request, answer);

    const newSecret = new Secret(secret.prefix);
    const submission = { ...request, supplied: { newSecret } };
    return api.submitShowingOnce(resource, command, submission, secret.show(newSecret.text));
  };
}

export function addPreviewRoute(
  controller: ControllerClass,
  resource: Resource,
  name: string,
  { command, path = kebabCase(name), preview }: Action,
): void {
  const handle: Handle = (api, request) => api.preview(resource, command, request);
  if (preview)
    addMethod(controller, `preview${capitalise(name)}`, PreviewRoute(path, command), handle);
}

export function addActionRoutes(
  controller: ControllerClass,
  resource: Resource,
  actions: Record<string, Action>,
): void {
  for (const [name, action] of Object.entries(actions)) {
    const route = routeOf(resource, action.path ?? kebabCase(name), action);
    addMethod(controller, name, route, handleOf(resource, action));
    addPreviewRoute(controller, resource, name, action);
  }
}

/** For a hand-written controller that adds routes under a resource's path. */
export function ResourceRoutes(name: string): ClassDecorator {
  return applyDecorators(ApiTags(name), Controller(name));
}

/**
 * Adds actions to a resource that is declared elsewhere, as billing does to tenancies. The
 * controller's name starts the operation ids in the OpenAPI document.
 */
export function defineActions(
  resource: Resource,
  controllerName: `${string}Controller`,
  actions: Record<string, Action>,
): Feature {
  @ResourceRoutes(resource.name)
  class Actions {
    @Inject(RecordsApi)
    readonly api!: RecordsApi;
  }
  addActionRoutes(Actions, resource, actions);

  return {
    controllers: [named(controllerName, Actions)],
    providers: Object.values(actions).map(({ handler }) => handler),
  };
}
