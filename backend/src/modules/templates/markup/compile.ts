import {
  endTag,
  escapeText,
  parseHtml,
  startTag,
  TemplateError,
  textOf,
  type Element,
  type HtmlNode,
} from './html.js';
import { checkCondition, checkLoop, checkOutput, tokensOf, type Loops } from './syntax.js';

/** An invisible character that stands where a tag was. A block that has nothing else is left out. */
export const TAG_MARK = '\u2060';

const LIQUID = /(\{\{[^{}]*\}\}|\{%[^{}]*%\})/;
const MAX_NESTED_TAGS = 10;
const MAX_NESTED_LOOPS = 2;
const MAX_FAULTS_NAMED = 10;

/** A tag of Liquid: its place in the compiled parts, and the elements that it stands in. */
interface Tag {
  index: number;
  ancestors: Element[];
}

/** An `if`, `unless` or `for` that has not ended yet. */
interface Section {
  name: string;
  written: string;
  tags: Tag[];
  loop?: Loops[number];
  hasElse?: boolean;
}

const shortened = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

class Compiler {
  readonly parts: string[] = [];
  readonly fields = new Set<string>();
  readonly faults: string[] = [];
  readonly sections: Section[] = [];

  add(node: HtmlNode, ancestors: Element[]): void {
    if (typeof node !== 'string') {
      this.parts.push(startTag(node));
      const inside = [...ancestors, node];
      for (const child of node.children) this.add(child, inside);
      this.parts.push(endTag(node));
      return;
    }
    for (const [index, piece] of node.split(LIQUID).entries()) {
      if (this.faults.length >= MAX_FAULTS_NAMED) return;
      try {
        if (index % 2 === 0) this.addText(piece);
        else this.addLiquid(piece, ancestors);
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
        this.faults.push(error.message.slice(0, 200));
      }
    }
  }

  private addText(text: string): void {
    const brace = text.search(/\{[{%]|[}%]\}/);
    if (brace >= 0) {
      const near = text.slice(Math.max(brace - 20, 0), brace + 30).trim();
      throw new TemplateError(`A field's braces do not match, at "${near}"`);
    }
    // A brace just before a field would otherwise join the field's own.
    this.parts.push(escapeText(text).replaceAll('{', '&#123;'));
  }

  private addLiquid(written: string, ancestors: Element[]): void {
    const tokens = tokensOf(written.slice(2, -2).replace(/^-|-$/g, ''));
    const isOutput = written.startsWith('{{');
    const tag = { index: this.parts.length, ancestors };
    this.parts.push(isOutput ? `{{ ${tokens.join(' ')} }}` : `{% ${tokens.join(' ')} %}`);

    const loops = this.sections.flatMap(({ loop }) => loop ?? []);
    const fields = isOutput ? checkOutput(tokens, loops) : this.addTag(tokens, tag, written, loops);
    if (!fields) throw new TemplateError(`${shortened(written)} is not understood`);
    for (const field of fields) this.fields.add(field);
  }

  private addTag([name = '', ...rest]: string[], tag: Tag, written: string, loops: Loops) {
    if (name === 'if' || name === 'unless' || name === 'for') {
      const section: Section = { name, written, tags: [tag] };
      this.sections.push(section);
      if (this.sections.length > MAX_NESTED_TAGS) {
        throw new TemplateError(`Tags can be nested only ${MAX_NESTED_TAGS} deep`);
      }
      if (name !== 'for') return checkCondition(rest, loops);

      section.loop = checkLoop(rest);
      if (loops.length < MAX_NESTED_LOOPS) return section.loop && [section.loop.list];
      throw new TemplateError(`Loops can be nested only ${MAX_NESTED_LOOPS} deep`);
    }
    if (!['elsif', 'else', 'endif', 'endunless', 'endfor'].includes(name)) {
      throw new TemplateError(`There is no tag ${name}. Use if, elsif, else, unless or for`);
    }

    const section = this.sections.at(-1);
    const isEnd = name.startsWith('end');
    if (!section || (isEnd ? name !== `end${section.name}` : section.hasElse || section.loop)) {
      throw new TemplateError(`${shortened(written)} is out of place`);
    }
    section.tags.push(tag);
    section.hasElse = name === 'else';
    if (isEnd) this.close(section);
    if (name === 'elsif') return checkCondition(rest, loops);
    return rest.length === 0 ? [] : undefined;
  }

  /**
   * A section may start in a heading and end in a table. The elements that its tags do not share are
   * then closed before each tag and reopened after it, so that skipping or repeating it breaks none.
   */
  private close({ tags, name }: Section): void {
    this.sections.pop();
    const first = tags[0]?.ancestors ?? [];
    const shapeOf = (path: Element[]) => path.map(({ tag }) => tag).join();
    const isAlike =
      name !== 'for' && tags.every((tag) => shapeOf(tag.ancestors) === shapeOf(first));

    let shared = first.filter((one, depth) => tags.every((tag) => tag.ancestors[depth] === one));
    if (shared.at(-1)?.tag === 'tr') shared = shared.slice(0, -1);

    for (const { index, ancestors } of tags) {
      const own = isAlike ? [] : ancestors.slice(shared.length);
      const [opening, closing] = [own.map(startTag), own.map(endTag).reverse()];
      this.parts[index] = [TAG_MARK, ...closing, this.parts[index], ...opening, TAG_MARK].join('');
    }
  }
}

/** Checks a cleaned text, in every branch. Returns it as Liquid, with the fields and lists that it reads. */
export function compile(body: string): { source: string; fields: Set<string> } {
  const compiler = new Compiler();
  const { nodes } = parseHtml(body);
  if (!nodes.some((node) => textOf(node).trim())) throw new TemplateError('The text is empty');
  for (const node of nodes) compiler.add(node, []);

  const { parts, fields, faults, sections } = compiler;
  const unended = sections.at(-1);
  if (unended && faults.length === 0) {
    faults.push(`${shortened(unended.written)} has no {% end${unended.name} %}`);
  }
  if (faults.length > 0) throw new TemplateError([...new Set(faults)].join('. '));
  return { source: parts.join(''), fields };
}
