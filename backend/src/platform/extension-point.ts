/** One module's part for an extension point. List it under `extensions` in the module's `Feature`. */
export interface Extension {
  install(): void;
}

/**
 * Lets a module use something that only the modules above it know, such as SQL over their tables,
 * without importing them. The parts are installed after all modules have loaded, so read them inside
 * a function, never at the top level of a file.
 */
export class ExtensionPoint<Part> {
  private readonly installed = new Set<Part>();

  /** In the order of the features. */
  get parts(): Part[] {
    return [...this.installed];
  }

  extend(part: Part): Extension {
    return { install: () => this.installed.add(part) };
  }
}
