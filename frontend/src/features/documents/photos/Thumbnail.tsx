import BrokenImage from '@mui/icons-material/BrokenImageOutlined';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { fetchFile } from '../../../api/save-file';
import { tile } from './tiles';

const counter = {
  position: 'absolute',
  right: 0,
  bottom: 0,
  px: 0.5,
  borderTopLeftRadius: 4,
  bgcolor: 'rgb(0 0 0 / 70%)',
  color: 'white',
  fontSize: 11,
  lineHeight: 1.4,
};

/** A ref, and whether its element has come near the screen. */
function useIsNear() {
  const [isNear, setNear] = useState(false);
  const ref = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '300px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, isNear] as const;
}

function BlobImage({ blob, alt }: { blob: Blob; alt: string }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
  return <img ref={show} alt={alt} />;
}

interface ThumbnailProps {
  /** The id of a Photo that is ready. */
  id: string;
  alt?: string;
  /** Its side in pixels. Without it, the square is as wide as its parent. */
  size?: number;
  /** How many photos it stands for, which shows if there are several. */
  count?: number;
  /** Loads it at once, for a page that has to work after the connection is lost. */
  isEager?: boolean;
}

/** A photo's thumbnail, which loads once it is near the screen. */
export function Thumbnail({ id, alt = '', size, count = 1, isEager }: ThumbnailProps) {
  const [ref, isNear] = useIsNear();
  const { data, isError } = useQuery({
    queryKey: ['thumbnail', id],
    queryFn: () => fetchFile(`documents/${id}/thumbnail`),
    enabled: isEager ?? isNear,
    // A thumbnail never changes, so live updates refetch only one that failed to load.
    staleTime: ({ state }) => (state.data ? 'static' : 0),
  });

  return (
    <Box ref={ref} component="span" sx={{ ...tile, width: size ?? 1, flex: 'none' }}>
      {data && <BlobImage blob={data} alt={alt} />}
      {isError && <BrokenImage color="disabled" titleAccess="Failed to load the photo" />}
      {count > 1 && (
        <Box component="span" title={`${count} photos`} sx={counter}>
          {count}
        </Box>
      )}
    </Box>
  );
}
