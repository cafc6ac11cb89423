export const COLOURS = {
  ink: '#14232a',
  muted: '#55666e',
  line: '#e2e6e8',
  panel: '#f3f7f8',
  brand: '#0d6577',
  good: '#17663a',
  bad: '#b3261e',
  paper: '#ffffff',
};

export interface Style {
  size: number;
  weight: 400 | 600;
  colour: string;
  italic?: boolean;
}

export interface Paragraph extends Style {
  text: string;
}

const style =
  (size: number, weight: Style['weight'], defaultColour: string) =>
  (text: string | null | undefined, colour = defaultColour): Paragraph => {
    return { text: text ?? '', size, weight, colour };
  };

/** Each function makes a paragraph. An empty paragraph takes no space. */
export const styled = {
  title: style(22, 600, COLOURS.brand),
  figure: style(17, 600, COLOURS.ink),
  heading: style(11.5, 600, COLOURS.ink),
  strong: style(9.5, 600, COLOURS.ink),
  body: style(9.5, 400, COLOURS.ink),
  quiet: style(9.5, 400, COLOURS.muted),
  label: style(8, 600, COLOURS.muted),
  note: style(8, 400, COLOURS.muted),
};
