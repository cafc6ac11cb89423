import { lazy, Suspense, useState } from 'react';
import type { Tenancy } from '../api/records';
import { ActionButton } from '../shared/ActionButton';
import { DetailCard } from '../shared/detail/DetailCard';
import { DetailColumns, DetailPage } from '../shared/detail/DetailPage';
import { LeaseStatusBadge } from '../shared/lease/LeaseStatusBadge';
import { PageHeader } from '../shared/PageHeader';
import { ChainCard } from './account/ChainCard';
import { StandingCard } from './account/StandingCard';
import { StatementCard } from './account/StatementCard';
import { DeleteTenancyButton } from './DeleteTenancyButton';
import { DepositCard } from './DepositCard';
import { LetRoomCard } from './LetRoomCard';
import { DialogOfAction } from './life/dialogs';
import { NextStep } from './life/NextStep';
import type { Action } from './life/stage';
import { tenantNames } from './tenant-names';
import { TenantsCard } from './TenantsCard';
import { TermsFacts } from './TermsFacts';
import { TermsPrompt } from './TermsPrompt';

const TenancyEdit = lazy(() => import('./TenancyEdit'));

const PARENT = { label: 'Tenancies', page: 'tenancies' };

export default function TenancyShow() {
  const [editing, setEditing] = useState<Tenancy | null>(null);
  const [acting, setActing] = useState<{ action: Action; tenancy: Tenancy } | null>(null);

  return (
    <>
      <DetailPage<Tenancy> parent={PARENT} kind="Tenancy">
        {(tenancy) => (
          <>
            <PageHeader
              parent={PARENT}
              title={tenancy.tenancy_id}
              subtitle={`${tenantNames(tenancy)} · ${tenancy.room.room_number} · ${tenancy.property.property_name}`}
              badge={<LeaseStatusBadge status={tenancy.status} />}
              actions={
                <>
                  {!tenancy.cancelled_on && (
                    <ActionButton action="edit" onClick={() => setEditing(tenancy)}>
                      Edit Tenancy
                    </ActionButton>
                  )}
                  <DeleteTenancyButton tenancy={tenancy} />
                </>
              }
            />
            <StandingCard tenancy={tenancy}>
              {(tenancy.status !== 'awaiting_terms' || tenancy.money_posted) && (
                <NextStep tenancy={tenancy} onChoose={(action) => setActing({ action, tenancy })} />
              )}
            </StandingCard>
            <DetailColumns
              aside={
                <>
                  <LetRoomCard tenancy={tenancy} />
                  <ChainCard tenancy={tenancy} />
                  <DepositCard tenancy={tenancy} />
                </>
              }
            >
              <TermsPrompt tenancy={tenancy} onEnter={() => setEditing(tenancy)} />
              <StatementCard tenancy={tenancy} />
              <TenantsCard tenancy={tenancy} />
              <DetailCard title="Lease Information">
                <TermsFacts tenancy={tenancy} />
              </DetailCard>
            </DetailColumns>
          </>
        )}
      </DetailPage>
      <Suspense>
        {editing && <TenancyEdit tenancy={editing} onClose={() => setEditing(null)} />}
        {acting && <DialogOfAction {...acting} onClose={() => setActing(null)} />}
      </Suspense>
    </>
  );
}
