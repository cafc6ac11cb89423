import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { RecordsApi } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import type { Feature } from '#platform/define';
import { tasksIn } from '#platform/jobs';
import { PdfRoute, printable, Printer } from '#modules/printing';
import type * as Layouts from './purchase-order.js';
import { procurements } from './resource.js';

const layout = tasksIn<typeof Layouts>(import.meta.resolve('./purchase-order.js'));

@Controller()
class PurchaseOrderController {
  constructor(
    private readonly api: RecordsApi,
    private readonly printer: Printer,
  ) {}

  @PdfRoute(procurements, 'pdf', 'The purchase order, for its vendor')
  async print(@Param('id') key: string, @SignedIn() by: Caller, @Res() response: Response) {
    const order = await this.api.readLive(procurements, key, by.role);
    const document = printable(order.procurement_number, layout('printPurchaseOrder'), { order });
    await this.printer.send(response, document, by);
  }
}

export const procurementPdfFeature: Feature = { controllers: [PurchaseOrderController] };
