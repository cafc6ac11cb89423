import { HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse, ApiProperty } from '@nestjs/swagger';
import { toDollars } from '#common/money';
import {
  Accepts,
  ActionRoute,
  OptionalId,
  RecordsApi,
  Submitted,
  type Submission,
} from '#platform/api';
import { defineActions, ResourceRoutes, type Feature } from '#platform/define';
import { CommandPreview, DryRun } from '#platform/eventing';
import { parseInput } from '#platform/records';
import { Database } from '#platform/storage';
import { bills, Dollars } from '#modules/billing';
import { maintenance } from '../maintenance/index.js';
import { costAction } from './cost.js';
import { CostWorkOrder, planCosting } from './plan.js';
import { BillVisits, billVisitsAction, planVisits, VisitsPreview } from './visits.js';
import { costChangeHandlers, costDeletionRule, voidCostAction } from './void.js';

class CostPreview extends CommandPreview {
  @OptionalId() tenancy_id!: string | null;
  @OptionalId() lease_id!: string | null;
  @Dollars('As given, or else as suggested') tenant_share!: number;
  @Dollars('As given, or else as suggested') landlord_share!: number;
  @Dollars('The rest, by which the margin falls') operator_share!: number;
  @Dollars() suggested_tenant_share!: number;
  @Dollars("It gives way to the tenant's share") suggested_landlord_share!: number;
  @ApiProperty({ description: 'Why that share is suggested' }) tenant_reason!: string;
  @ApiProperty({ description: 'Why that share is suggested' }) landlord_reason!: string;
}

@ResourceRoutes('maintenance')
class CostPreviewController {
  constructor(
    private readonly api: RecordsApi,
    private readonly dryRun: DryRun,
  ) {}

  @ActionRoute('cost/preview', CostWorkOrder, CostPreview)
  async preview(@Submitted() request: Submission): Promise<CostPreview> {
    const effect = await this.api.preview(maintenance, CostWorkOrder, request);

    const id = await this.api.liveId(maintenance, request.key ?? '', request.context.actor?.role);
    const command = Object.assign(parseInput(CostWorkOrder, request.body), { id });
    const { tenancy, lease, shares } = await planCosting(this.dryRun.begin(), command);
    return {
      ...effect,
      tenancy_id: tenancy?.id ?? null,
      lease_id: lease?.id ?? null,
      tenant_share: toDollars(shares.tenant),
      landlord_share: toDollars(shares.landlord),
      operator_share: toDollars(command.amount - shares.tenant - shares.landlord),
      suggested_tenant_share: toDollars(shares.forTenant.amount),
      suggested_landlord_share: toDollars(shares.forLandlord.amount),
      tenant_reason: shares.forTenant.reason,
      landlord_reason: shares.forLandlord.reason,
    };
  }
}

@ResourceRoutes('bills')
class VisitsPreviewController {
  constructor(private readonly db: Database) {}

  @Post('visits/preview')
  @HttpCode(200)
  @Accepts(BillVisits)
  @ApiOkResponse({ type: VisitsPreview })
  preview(@Submitted() { body }: Submission) {
    return planVisits(this.db, parseInput(BillVisits, body));
  }
}

/** Who pays for a work order: its bill, and the tenant's and the landlord's shares. */
export const costingFeatures: Feature[] = [
  defineActions(maintenance, 'CostController', { cost: costAction, voidCost: voidCostAction }),
  defineActions(bills, 'VisitsController', { visits: billVisitsAction }),
  {
    controllers: [CostPreviewController, VisitsPreviewController],
    changeHandlers: costChangeHandlers,
    deletionRules: [costDeletionRule],
  },
];
