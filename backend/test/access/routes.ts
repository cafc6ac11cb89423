import { randomUUID } from 'node:crypto';
import { RequestMethod } from '@nestjs/common';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';

function routesOfController(controller) {
  const base = Reflect.getMetadata('path', controller);

  return new MetadataScanner()
    .getAllMethodNames(controller.prototype)
    .map((name) => controller.prototype[name])
    .filter((handler) => Reflect.hasMetadata('path', handler))
    .flatMap((handler) => {
      const method = RequestMethod[Reflect.getMetadata('method', handler)];
      return [Reflect.getMetadata('path', handler)].flat().map((own) => {
        const path = `${base}/${own}`.split('/').filter(Boolean).join('/');
        return { method, path, name: `${method} ${path}` };
      });
    });
}

/** Every route that the application's controllers serve, named like `GET rooms/:id`. */
export function routesOf(app) {
  return [...app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ metatype }) => routesOfController(metatype));
}

/** An address for a route, at which there is no record. */
export function withUnknownIds(path) {
  return path.replace(/:\w+/g, () => randomUUID());
}
