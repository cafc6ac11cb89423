import type { PointerEvent } from 'react';
import { pathOf, SIGNATURE_BOX, type Strokes } from '../../../common/signing';

const { width, height } = SIGNATURE_BOX;

/** Closer points add nothing that the eye can see. */
const MIN_STEP = 3;

function pointOf({ currentTarget, clientX, clientY }: PointerEvent) {
  const box = currentTarget.getBoundingClientRect();
  const within = (share: number, size: number) =>
    Math.round(Math.min(1, Math.max(0, share)) * size);
  return [
    within((clientX - box.left) / box.width, width),
    within((clientY - box.top) / box.height, height),
  ] as const;
}

/**
 * Chrome takes a fast stroke for a fling, despite `touch-action`, and spends the next tap on stopping
 * it. React's own touch listeners are passive, and so cannot prevent that.
 */
function preventFlings(pad: SVGSVGElement | null) {
  pad?.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
}

interface SignaturePadProps {
  strokes: Strokes;
  onChange: (update: (strokes: Strokes) => Strokes) => void;
}

/** It draws the very numbers that are sent, so a drawing survives turning the phone. */
export function SignaturePad({ strokes, onChange }: SignaturePadProps) {
  function begin(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    onChange((drawn) => [...drawn, [...point]]);
  }

  function extend(event: PointerEvent) {
    if (!event.isPrimary || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [x, y] = pointOf(event);
    onChange((drawn) => {
      const stroke = drawn.at(-1) ?? [];
      const [lastX = x, lastY = y] = stroke.slice(-2);
      if (Math.hypot(x - lastX, y - lastY) < MIN_STEP) return drawn;
      return [...drawn.slice(0, -1), [...stroke, x, y]];
    });
  }

  return (
    <svg
      ref={preventFlings}
      className="pad"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={strokes.length > 0 ? 'Your drawn signature' : 'Space to draw your signature'}
      onPointerDown={begin}
      onPointerMove={extend}
    >
      <path className="pad-line" d={`M 40 ${height - 55} H ${width - 40}`} />
      <path d={pathOf(strokes)} />
    </svg>
  );
}
