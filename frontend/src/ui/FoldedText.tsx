import { Button, Typography } from '@mui/material';
import { useLayoutEffect, useRef, useState } from 'react';

const folded = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 6,
  overflow: 'hidden',
};

/** A user's text with its line breaks. A long one shows its first lines, and a button for the rest. */
export function FoldedText({ text, startsOpen = false }: { text: string; startsOpen?: boolean }) {
  const paragraph = useRef<HTMLParagraphElement>(null);
  const [isOpen, setOpen] = useState(startsOpen);
  const [isLong, setLong] = useState(false);

  useLayoutEffect(() => {
    const element = paragraph.current;
    if (!element || isOpen) return;
    const observer = new ResizeObserver(() =>
      setLong(element.scrollHeight > element.clientHeight + 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [text, isOpen]);

  return (
    <>
      <Typography ref={paragraph} sx={[{ mt: 0.25, whiteSpace: 'pre-wrap' }, !isOpen && folded]}>
        {text}
      </Typography>
      {isLong && (
        <Button
          size="small"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          sx={{ ml: '-5px' }}
        >
          {isOpen ? 'Show Less' : 'Show More'}
        </Button>
      )}
    </>
  );
}
