import type { MouseEvent, ReactNode } from 'react';
import type { NavigateFunction } from 'react-router';
import { pathTo } from '../../ui/paths';

const DISPLAY_ID = /\b([A-Z]{1,4}-\d{4,})\b/;

export const isDisplayId = (text: string) => DISPLAY_ID.exec(text)?.[0] === text;

/** Makes a link of each display id in a sentence. It works outside the router, as in a toast. */
export function withRecordLinks(text: string, navigate: NavigateFunction): ReactNode {
  return text.split(DISPLAY_ID).map((part, index) => {
    if (index % 2 === 0) return part;

    const path = pathTo('records', part);
    const follow = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      void navigate(path);
    };
    return (
      <a key={index} href={path} onClick={follow}>
        {part}
      </a>
    );
  });
}
