import { Parser } from 'htmlparser2';

/* The part of HTML that a template can hold. Nothing in it can run a script or fetch anything. */

export interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: HtmlNode[];
}

export type HtmlNode = string | Element;

/** A fault in a template's text. Its message is for the person who wrote it. */
export class TemplateError extends Error {}

export const INLINE_TAGS = ['strong', 'b', 'em', 'i', 'u', 's'];
const KEPT = new Set([
  ...['h1', 'h2', 'h3', 'h4', 'p', 'div', 'blockquote', 'br', 'hr'],
  ...['ol', 'ul', 'li', 'table', 'tr', 'th', 'td', ...INLINE_TAGS],
]);
const RENAMED = new Map(
  Object.entries({ h5: 'h4', h6: 'h4', del: 's', strike: 's', ins: 'u' }).concat(
    [
      'section',
      'article',
      'header',
      'footer',
      'address',
      'center',
      'pre',
      'dt',
      'dd',
      'caption',
    ].map((tag) => [tag, 'div']),
  ),
);
/** These go with their content. Any other unknown element leaves its text. */
const DROPPED = new Set([
  ...['script', 'style', 'head', 'title', 'template', 'noscript'],
  ...['img', 'svg', 'math', 'iframe', 'object', 'embed', 'video', 'audio'],
]);
const MAX_DEPTH = 40;

const ATTRIBUTE_VALUES = {
  align: /^(center|right|justify)$/,
  start: /^(?!1$)\d{1,4}$/,
  type: /^([aAiI]|1\.1?|\(1\))$/,
  colspan: /^([2-9]|1\d)$/,
  rowspan: /^([2-9]|[1-9]\d)$/,
  class: /^(page-break|borderless)$/,
};

/** Alignment is an attribute, since the pages' security policy allows no inline style. */
function keptAttributes(given: Record<string, string>): Element['attributes'] {
  const align = /text-align:\s*(\w+)/i.exec(given.style ?? '')?.[1] ?? given.align ?? '';
  const values: Element['attributes'] = { ...given, align: align.toLowerCase() };

  return Object.fromEntries(
    Object.entries(ATTRIBUTE_VALUES)
      .map(([name, allowed]) => [name, allowed.exec(values[name] ?? '')?.[0] ?? ''] as const)
      .filter(([, value]) => value),
  );
}

export const element = (tag: string, children: HtmlNode[] = []): Element => ({
  tag,
  attributes: {},
  children,
});

export const isElement = (node?: HtmlNode, ...tags: string[]): node is Element =>
  typeof node === 'object' && tags.includes(node.tag);

export const textOf = (node: HtmlNode): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('');

const CHILD_TAGS: Partial<Record<string, [string, ...string[]]>> = {
  ol: ['li'],
  ul: ['li'],
  table: ['tr'],
  tr: ['td', 'th'],
};

/** Puts what stands between items, rows or cells into one, where an editor can keep it. */
function adoptStrays(parent: Element): void {
  const tags = CHILD_TAGS[parent.tag];
  if (!tags) return;

  const children: Element[] = [];
  let leading: HtmlNode[] = [];
  for (const child of parent.children) {
    const last = children.at(-1);
    if (typeof child === 'string' && child.trim() === '') continue;

    if (typeof child === 'object' && tags.includes(child.tag)) {
      children.push({ ...child, children: [...leading, ...child.children] });
      leading = [];
    } else if (parent.tag === 'table') children.push(element('tr', [element('td', [child])]));
    else if (parent.tag === 'tr') (last?.children ?? leading).push(child);
    else if (last && isElement(child, 'ol', 'ul')) last.children.push(child);
    else children.push(element('li', [child]));
  }
  parent.children = leading.length > 0 ? [element(tags[0], leading)] : children;
}

/** `dropped` names the elements that went with their content. */
export function parseHtml(html: string): { nodes: HtmlNode[]; dropped: Set<string> } {
  const root = element('div');
  const open = [{ name: '', target: root }];
  const dropped = new Set<string>();
  const current = () => open.at(-1)?.target ?? root;

  const parser = new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) throw new TemplateError('The text is nested too deeply');

      const isHeading = name === 'td' && open.at(-2)?.name === 'thead';
      const tag = isHeading ? 'th' : (RENAMED.get(name) ?? name);
      const own = { ...element(tag), attributes: keptAttributes(attributes) };
      if (DROPPED.has(tag)) dropped.add(tag);
      if (KEPT.has(tag)) current().children.push(own);
      open.push({ name, target: KEPT.has(tag) || DROPPED.has(tag) ? own : current() });
    },
    ontext(text) {
      const { children } = current();
      const last = children.at(-1);
      if (typeof last === 'string') children[children.length - 1] = last + text;
      else children.push(text);
    },
    onclosetag() {
      const closed = open.length > 1 ? open.pop()?.target : undefined;
      if (closed && closed !== current()) adoptStrays(closed);
    },
  });
  parser.end(html);
  return { nodes: root.children, dropped };
}

/** The words alone, with a line for each paragraph. */
export const plainText = (html: string) =>
  textOf(element('div', parseHtml(html.replace(/<(br|\/(p|h\d|div|li|t[dh]))>/g, '\n$&')).nodes))
    .replace(/\n+/g, '\n')
    .trim();

export const escapeText = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function startTag({ tag, attributes }: Element): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${pairs.join('')}>`;
}

export const endTag = ({ tag }: Element) => (tag === 'br' || tag === 'hr' ? '' : `</${tag}>`);

export const toHtml = (nodes: HtmlNode[]): string =>
  nodes
    .map((node) =>
      typeof node === 'string'
        ? escapeText(node)
        : startTag(node) + toHtml(node.children) + endTag(node),
    )
    .join('');
