import { Box, Typography } from '@mui/material';
import { useLogo, useSettings } from './settings';

const mark = {
  display: { xs: 'none', md: 'flex' },
  alignItems: 'center',
  gap: 1,
  minWidth: 0,
  ml: 1.5,
  pl: 2,
  borderLeft: 1,
  borderColor: 'divider',
};

/** The operator's logo and name, if the settings have them. */
export function OperatorBrand() {
  const settings = useSettings().data;
  const logo = useLogo(settings);
  if (!logo && !settings?.operator_name) return null;

  return (
    <Box sx={mark}>
      {logo && (
        <Box
          component="img"
          src={logo}
          alt=""
          sx={{ height: 28, maxWidth: 120, objectFit: 'contain', borderRadius: '4px' }}
        />
      )}
      <Typography noWrap color="textSecondary" sx={{ fontWeight: 550 }}>
        {settings?.operator_name}
      </Typography>
    </Box>
  );
}
