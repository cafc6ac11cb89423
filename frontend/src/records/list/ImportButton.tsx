import Upload from '@mui/icons-material/FileUploadOutlined';
import { type ImportKind, isImportable } from '../../../../common/imports';
import { LinkButton } from '../../ui/links';
import { pathTo } from '../../ui/paths';
import type { ListProps } from '../registry/definitions';
import { mayAccess } from '../registry/registry';

export const pathToImport = (resource: ImportKind) => `${pathTo('import')}?resource=${resource}`;

/** Shown in a list's header if the resource can be imported and the user may import. */
export function ImportButton({ resource }: ListProps) {
  if (!isImportable(resource) || !mayAccess('import', 'list')) return null;

  return (
    <LinkButton
      to={pathToImport(resource)}
      variant="outlined"
      color="inherit"
      startIcon={<Upload />}
    >
      Import
    </LinkButton>
  );
}
