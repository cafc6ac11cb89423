import { Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { tabBar, underHeader } from './styles';

/** On a phone an arrow shows that there are more tabs. A disabled arrow takes no space. */
const hideDisabledArrows = { '& .MuiTabs-scrollButtons.Mui-disabled': { width: 0 } };

interface PageTabsProps {
  label: string;
  value: string | undefined;
  children: ReactNode;
}

/** Tabs under a page's title, each a link. */
export function PageTabs({ label, value, children }: PageTabsProps) {
  return (
    <Tabs
      variant="scrollable"
      allowScrollButtonsMobile
      value={value}
      aria-label={label}
      sx={[tabBar, underHeader, hideDisabledArrows]}
    >
      {children}
    </Tabs>
  );
}
