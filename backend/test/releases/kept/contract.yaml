# What released programs rely on. Written by `npm run release`.
offerings:
  /api/account-arrears GET:
    gives:
      200 application/json: {items: {schema: ArrearsView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, oldest_due_date, overdue, property_name]}
  /api/accountant-file GET:
    gives:
      200 application/zip: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      query month: {type: string}
  /api/accountant-file/summary GET:
    gives:
      200 application/json: {schema: AccountantFileSummary, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      query month: {type: string}
  /api/accounts GET:
    gives:
      200 application/json: {items: {schema: AccountView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, code, type, status, is_postable]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, rank, code, name, type, xero_code]}
  /api/accounts/{id} GET:
    gives:
      200 application/json: {schema: AccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/accounts/{id}/xero-code PUT:
    gives:
      200 application/json: {schema: AccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetXeroCode, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/activity GET:
    gives:
      200 application/json: {items: {schema: Activity, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/added-accounts GET:
    gives:
      200 application/json: {items: {schema: AddedAccountView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, account_id, system_created_at, system_updated_at, name, type, code, xero_code, status]}
  /api/added-accounts POST:
    gives:
      201 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateAddedAccount, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/added-accounts/{id} DELETE:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id} GET:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/added-accounts/{id} PUT:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectAddedAccount, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/added-accounts/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/reactivate POST:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReactivateAddedAccount, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/restore POST:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/added-accounts/{id}/retire POST:
    gives:
      200 application/json: {schema: AddedAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RetireAddedAccount, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/adjustments GET:
    gives:
      200 application/json: {items: {schema: AdjustmentView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, kind]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, adjustment_number, system_created_at, system_updated_at, date, property_name, amount]}
  /api/adjustments/{id} GET:
    gives:
      200 application/json: {schema: AdjustmentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/adjustments/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/adjustments/{id}/void POST:
    gives:
      200 application/json: {schema: AdjustmentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidAdjustment, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/agenda GET:
    gives:
      200 application/json: {schema: WorkAgenda, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      query group: {enum: [overdue, today, week, undated, later, minor, snoozed], type: string}
      query limit: {type: integer}
      query offset: {type: integer}
      query owner: {type: string}
  /api/agents GET:
    gives:
      200 application/json: {items: {schema: ContactView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, type, system_status, personal_email, erased]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status]}
  /api/agents POST:
    gives:
      201 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateAgent, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/agents/{id} DELETE:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/agents/{id} GET:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/agents/{id} PUT:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectContact, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/agents/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/agents/{id}/erase POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/agents/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/agents/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/agents/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/agents/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/agents/{id}/restore POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/agents/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/api-keys GET:
    gives:
      200 application/json: {items: {schema: ApiKeyView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      filter keys: {enum: [q, id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, api_key_id, system_created_at, system_updated_at, name, status]}
  /api/api-keys POST:
    gives:
      201 application/json: {schema: NewApiKey, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateApiKey, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/api-keys/{id} GET:
    gives:
      200 application/json: {schema: ApiKeyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/api-keys/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/api-keys/{id}/revoke POST:
    gives:
      200 application/json: {schema: ApiKeyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/arrears GET:
    gives:
      200 application/json: {items: {schema: ArrearsView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, oldest_due_date, overdue, property_name]}
  /api/assets GET:
    gives:
      200 application/json: {items: {schema: AssetView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, location, category, owner, condition, property_id, room_id, procurement_id, delivery_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, asset_number, system_created_at, system_updated_at, name, category, condition, purchase_date, cost, warranty_end]}
  /api/assets POST:
    gives:
      201 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateAsset, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/assets/bulk POST:
    gives:
      201 application/json: {items: {schema: AssetView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: FurnishRooms, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/assets/labels GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query filter: {type: string}
      query origin: {type: string}
      query skip: {type: integer}
  /api/assets/{id} DELETE:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id} GET:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/assets/{id} PUT:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectAsset, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/assets/{id}/dispose POST:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: DisposeAsset, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/assets/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/move POST:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MoveAsset, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/reinstate POST:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReinstateAsset, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/restore POST:
    gives:
      200 application/json: {schema: AssetView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/assets/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/auth/forgot-password POST:
    gives:
      200 application/json: {schema: LinkRequestAnswer, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: LinkRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/auth/logout POST:
    gives:
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/password POST:
    gives:
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeOwnPassword, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/password-link POST:
    gives:
      200 application/json: {schema: User, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: LinkToken, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/auth/set-password POST:
    gives:
      200 application/json: {schema: User, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChoosePassword, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/auth/token POST:
    gives:
      200 application/json: {schema: Session, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: TokenRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/auth/two-factor GET:
    gives:
      200 application/json: {schema: TwoFactorStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/two-factor/disable POST:
    gives:
      200 application/json: {schema: TwoFactorStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PasswordCheck, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/two-factor/enable POST:
    gives:
      200 application/json: {schema: RecoveryCodes, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetupConfirmation, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/two-factor/recovery-codes POST:
    gives:
      200 application/json: {schema: RecoveryCodes, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PasswordCheck, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/two-factor/setup POST:
    gives:
      200 application/json: {schema: TwoFactorSetup, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PasswordCheck, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/user GET:
    gives:
      200 application/json: {schema: User, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/auth/user PUT:
    gives:
      200 application/json: {schema: User, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeOwnName, type: object}
      caller: {enum: [admin, staff, viewer, operations, field]}
      header Idempotency-Key: {type: string}
  /api/bank-accounts GET:
    gives:
      200 application/json: {items: {schema: BankAccount, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
  /api/bank-lines GET:
    gives:
      200 application/json: {items: {schema: BankLineView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      filter keys: {enum: [q, id, status, direction, bank_account, bank_account_id, month, statement_id, suggested_for]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, line_number, system_created_at, system_updated_at, date, amount, status]}
  /api/bank-lines/{id} GET:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/bank-lines/{id}/candidates GET:
    gives:
      200 application/json: {items: {schema: Candidate, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/categorise POST:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CategoriseBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/categorise/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CategoriseBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/bank-lines/{id}/ignore POST:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: IgnoreBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/match POST:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MatchBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/transfer POST:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: TransferBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/transfer/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: TransferBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-lines/{id}/unmatch POST:
    gives:
      200 application/json: {schema: BankLineView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: UnmatchBankLine, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-rules GET:
    gives:
      200 application/json: {items: {schema: BankRuleView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      filter keys: {enum: [q, id, direction, property_id, bank_account_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, rule_number, system_created_at, system_updated_at, description, direction, account]}
  /api/bank-rules POST:
    gives:
      201 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateBankRule, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bank-rules/{id} DELETE:
    gives:
      200 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-rules/{id} GET:
    gives:
      200 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/bank-rules/{id} PUT:
    gives:
      200 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectBankRule, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-rules/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path id: {required: true, type: string}
  /api/bank-rules/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/bank-rules/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/bank-rules/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/bank-rules/{id}/restore POST:
    gives:
      200 application/json: {schema: BankRuleView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bank-rules/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/bank-statements POST:
    gives:
      201 application/json: {schema: StatementImport, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: StatementForm, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bank-statements/preview POST:
    gives:
      200 application/json: {schema: StatementPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: StatementForm, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bills GET:
    gives:
      200 application/json: {items: {schema: BillView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, payee_id, lease_id, tenancy_id, run_id, recurring_bill_id, renovation_id, procurement_id, month, category, account, overhead, status, overpaid, landlord_share_waiting]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, bill_number, system_created_at, system_updated_at, date, property_name, month, due_date, category, amount, outstanding, payee_name, status]}
  /api/bills POST:
    gives:
      201 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EnterBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bills/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EnterBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bills/visits POST:
    gives:
      201 application/json: {items: {schema: BillView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: BillVisits, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bills/visits/preview POST:
    gives:
      200 application/json: {schema: VisitsPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: BillVisits, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/bills/{id} GET:
    gives:
      200 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/bills/{id}/credit POST:
    gives:
      200 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreditBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bills/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/bills/{id}/recharge POST:
    gives:
      200 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RechargeBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bills/{id}/recharge-preview GET:
    gives:
      200 application/json: {items: {schema: UtilityShareView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path id: {required: true, type: string}
  /api/bills/{id}/repeat POST:
    gives:
      201 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RepeatBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bills/{id}/repeat/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RepeatBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bills/{id}/set-renovation POST:
    gives:
      200 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetBillRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/bills/{id}/void POST:
    gives:
      200 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees GET:
    gives:
      200 application/json: {items: {schema: BookingFeeView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, enquiry_id, tenancy_id, bill_id, bank_account_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, booking_fee_number, system_created_at, system_updated_at, date, property_name, amount]}
  /api/booking-fees POST:
    gives:
      201 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RecordBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/booking-fees/{id} GET:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/booking-fees/{id}/change-account POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MoveBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees/{id}/credit POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees/{id}/forfeit POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ForfeitBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/booking-fees/{id}/refund POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RefundBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees/{id}/reopen POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/booking-fees/{id}/void POST:
    gives:
      200 application/json: {schema: BookingFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidBookingFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/calendar GET:
    gives:
      200 application/json: {items: {schema: CalendarGroup, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query from: {format: date, required: true, type: string}
      query limit: {type: integer}
      query to: {format: date, required: true, type: string}
  /api/charges GET:
    gives:
      200 application/json: {items: {schema: ChargeView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, frequency, is_discount, is_recharge, status, property_id, bill_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, charge_number, system_created_at, system_updated_at, description, amount, frequency, start_date, end_date, property_name]}
  /api/charges POST:
    gives:
      201 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateCharge, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/charges/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateCharge, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/charges/{id} DELETE:
    gives:
      200 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/charges/{id} GET:
    gives:
      200 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/charges/{id} PUT:
    gives:
      200 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectCharge, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/correct/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectCharge, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/delete/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/charges/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/charges/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/restore POST:
    gives:
      200 application/json: {schema: ChargeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/charges/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/colleagues GET:
    gives:
      200 application/json: {items: {schema: Assignee, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/comments GET:
    gives:
      200 application/json: {items: {schema: CommentView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, entity_id, entity_type, author_id, visible_to_tenant]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, comment_number, system_created_at, system_updated_at, written_at]}
  /api/comments POST:
    gives:
      201 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateComment, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
  /api/comments/{id} DELETE:
    gives:
      200 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/comments/{id} GET:
    gives:
      200 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/comments/{id} PUT:
    gives:
      200 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectComment, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/comments/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/comments/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/comments/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/comments/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/comments/{id}/restore POST:
    gives:
      200 application/json: {schema: CommentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/comments/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/commissions GET:
    gives:
      200 application/json: {items: {schema: CommissionView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, agent_id, bill_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, commission_number, system_created_at, system_updated_at, date, property_name, amount, agent_name, status]}
  /api/commissions POST:
    gives:
      201 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateCommission, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/commissions/{id} DELETE:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/commissions/{id} GET:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/commissions/{id} PUT:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectCommission, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/commissions/{id}/approve POST:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ApproveCommission, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/commissions/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/commissions/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/commissions/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/commissions/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/commissions/{id}/restore POST:
    gives:
      200 application/json: {schema: CommissionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/commissions/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/counters GET:
    gives:
      200 application/json: {schema: Counters, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/counters/first-steps GET:
    gives:
      200 application/json: {schema: FirstSteps, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
  /api/deleted GET:
    gives:
      200 application/json: {items: {schema: DeletedRecord, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      filter keys: {enum: [q, id, resource, deleted_by]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, deleted_at, label, resource]}
  /api/deleted/{id} GET:
    gives:
      200 application/json: {schema: DeletedRecord, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/deliveries GET:
    gives:
      200 application/json: {items: {schema: DeliveryView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, procurement_id, property_id, bill_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, delivery_number, system_created_at, system_updated_at, date, amount, status]}
  /api/deliveries/{id} GET:
    gives:
      200 application/json: {schema: DeliveryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/deliveries/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/deliveries/{id}/void POST:
    gives:
      200 application/json: {schema: DeliveryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidDelivery, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/deliveries/{id}/void/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidDelivery, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents GET:
    gives:
      200 application/json: {items: {schema: DocumentView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, entity_id, entity_type, document_type, signing_status, processing_status, file_kind, file_type, is_agreement, is_photo, photo_stage, shown_on, property_id, room_id, from, to]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, document_id, system_created_at, system_updated_at, document_title, document_type, signing_status, file_size]}
  /api/documents POST:
    gives:
      201 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: UploadDocument, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      query check: {type: boolean}
  /api/documents/{id} DELETE:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id} GET:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/documents/{id} PUT:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectDocument, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/content GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query copy: {enum: [signed], type: string}
  /api/documents/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/documents/{id}/email-signing-link POST:
    gives:
      201 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EmailSigningLink, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/erase-signer POST:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EraseSigner, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/documents/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/link GET:
    gives:
      200 application/json: {schema: ContentLink, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
  /api/documents/{id}/request-signatures POST:
    gives:
      200 application/json: {schema: RequestedSignatures, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RequestSignatures, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/restore POST:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/documents/{id}/signatures GET:
    gives:
      200 application/json: {schema: DocumentSignatures, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/documents/{id}/signed-content GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
      path id: {required: true, type: string}
      query copy: {enum: [signed], type: string}
      query inline: {type: boolean}
      query token: {required: true, type: string}
  /api/documents/{id}/signing-link POST:
    gives:
      200 application/json: {schema: SigningLink, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: IssueSigningLink, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/documents/{id}/thumbnail GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
  /api/documents/{id}/withdraw-signatures POST:
    gives:
      200 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries GET:
    gives:
      200 application/json: {items: {schema: EnquiryView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, source, is_assigned, is_open, property_id, room_id, assignee_id, tenancy_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, enquiry_number, system_created_at, system_updated_at, name, source, budget, move_in_date, hold_until, viewing_date, status]}
  /api/enquiries POST:
    gives:
      201 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/enquiries/{id} DELETE:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id} GET:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/enquiries/{id} PUT:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/cancel-viewing POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelViewingEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/enquiries/{id}/erase POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/enquiries/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/enquiries/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/hold POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: HoldRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/lose POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: LoseEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/release POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReleaseEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/reopen POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/restore POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/enquiries/{id}/rooms GET:
    gives:
      200 application/json: {schema: MatchingRooms, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/enquiries/{id}/schedule-viewing POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ScheduleViewingEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/enquiries/{id}/win POST:
    gives:
      200 application/json: {schema: EnquiryView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WinEnquiry, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/events GET:
    gives:
      200 application/json: {items: {schema: AuditEntry, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      filter keys: {enum: [q, id, actor_id, record_id, kind, type, from, to]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, at]}
  /api/events/options GET:
    gives:
      200 application/json: {schema: AuditOptions, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
  /api/events/{id} GET:
    gives:
      200 application/json: {schema: AuditEntry, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/events/{id}/records GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      filter keys: {enum: [q, id, record_id]}
      path id: {required: true, type: string}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, at]}
  /api/exports/{resource} GET:
    gives:
      200 application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {format: binary, type: string}
      200 text/csv: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path resource: {required: true, type: string}
      query filter: {type: string}
      query format: {default: csv, enum: [csv, xlsx], type: string}
      query sort: {type: string}
  /api/hand-backs GET:
    gives:
      200 application/json: {items: {schema: HandBackView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, lease_id, landlord_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, hand_back_number, system_created_at, system_updated_at, date, property_name, due_date, due_to_us, outstanding]}
  /api/hand-backs/{id} GET:
    gives:
      200 application/json: {schema: HandBackView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/hand-backs/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/hand-backs/{id}/void POST:
    gives:
      200 application/json: {schema: HandBackView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidHandBack, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/hand-backs/{id}/void/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidHandBack, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/health GET:
    gives:
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/import-runs GET:
    gives:
      200 application/json: {items: {schema: ImportRun, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
  /api/import-runs/{id}/undo POST:
    gives:
      200 application/json: {schema: ImportRun, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/import-runs/{id}/undo-preview GET:
    gives:
      200 application/json: {schema: UndoPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/imports/{resource} POST:
    gives:
      200 application/json: {schema: ImportReport, type: object}
      400 application/json: {schema: ImportReport, type: object}
      403 application/json: {schema: ImportReport, type: object}
      409 application/json: {schema: ImportReport, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', '400', '403', '409', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: ImportForm, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path resource: {enum: [rent-roll, landlords, properties, rooms, tenants, tenancies, charges, assets], required: true, type: string}
      query dry_run: {type: boolean}
  /api/imports/{resource}/fields GET:
    gives:
      200 application/json: {items: {schema: ImportField, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path resource: {enum: [rent-roll, landlords, properties, rooms, tenants, tenancies, charges, assets], required: true, type: string}
  /api/imports/{resource}/template GET:
    gives:
      200 text/csv: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path resource: {enum: [rent-roll, landlords, properties, rooms, tenants, tenancies, charges, assets], required: true, type: string}
  /api/inspection-items GET:
    gives:
      200 application/json: {items: {schema: InspectionItemView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, condition, checked, inspection_id, property_id, asset_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, inspection_item_number, system_created_at, system_updated_at, name, condition, amount]}
  /api/inspection-items POST:
    gives:
      201 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateInspectionItem, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
  /api/inspection-items/{id} DELETE:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id} GET:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/inspection-items/{id} PUT:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectInspectionItem, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/check POST:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CheckInspectionItem, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/inspection-items/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/repair POST:
    gives:
      201 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: OrderRepair, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/restore POST:
    gives:
      200 application/json: {schema: InspectionItemView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspection-items/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/inspections GET:
    gives:
      200 application/json: {items: {schema: InspectionView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, kind, stay_of, account_of, asset_id, tenancy_id, property_id, room_id, stay_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, inspection_number, system_created_at, system_updated_at, open_first, kind, status, date, completed_on]}
  /api/inspections POST:
    gives:
      201 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateInspection, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/inspections/{id} DELETE:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id} GET:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/inspections/{id} PUT:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectInspection, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/cancel POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelInspection, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/check-rest POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CheckInspectionItems, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/complete POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CompleteInspection, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/inspections/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/inspections/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/inspections/{id}/reopen POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenInspection, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/restore POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/inspections/{id}/start POST:
    gives:
      200 application/json: {schema: InspectionView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: StartInspection, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/inspections/{id}/turnover POST:
    gives:
      201 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: OrderTurnover, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/invoices GET:
    gives:
      200 application/json: {items: {schema: InvoiceView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id, month, kind, status, run_id, bill_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, invoice_number, system_created_at, system_updated_at, date, property_name, month, due_date, total, outstanding, tenant_name, status]}
  /api/invoices POST:
    gives:
      201 application/json: {schema: InvoiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: IssueInvoice, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/invoices/send POST:
    gives:
      200 application/json: {schema: QueuedInvoices, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SendInvoices, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/invoices/{id} GET:
    gives:
      200 application/json: {schema: InvoiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/invoices/{id}/credit POST:
    gives:
      200 application/json: {schema: InvoiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreditInvoice, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/invoices/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/invoices/{id}/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/invoices/{id}/void POST:
    gives:
      200 application/json: {schema: InvoiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidInvoice, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/invoices/{id}/waive-late-fee POST:
    gives:
      200 application/json: {schema: LateFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WaiveLateFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/invoices/{id}/waive-late-fee/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WaiveLateFee, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlord-debts GET:
    gives:
      200 application/json: {items: {schema: LandlordDebtView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, lease_id, landlord_id, property_id, kind]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, date, owed]}
  /api/landlord-receipts GET:
    gives:
      200 application/json: {items: {schema: LandlordReceiptView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, lease_id, landlord_id, debt_id, kind, bank_account_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, receipt_number, system_created_at, system_updated_at, date, property_name, amount]}
  /api/landlord-receipts POST:
    gives:
      201 application/json: {schema: LandlordReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RecordLandlordReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/landlord-receipts/{id} GET:
    gives:
      200 application/json: {schema: LandlordReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/landlord-receipts/{id}/change-account POST:
    gives:
      200 application/json: {schema: LandlordReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MoveLandlordReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlord-receipts/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/landlord-receipts/{id}/void POST:
    gives:
      200 application/json: {schema: LandlordReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidLandlordReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlords GET:
    gives:
      200 application/json: {items: {schema: LandlordView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, type, system_status, personal_email, erased, property_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status]}
  /api/landlords POST:
    gives:
      201 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateLandlord, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/landlords/{id} DELETE:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlords/{id} GET:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/landlords/{id} PUT:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectLandlord, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlords/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/landlords/{id}/erase POST:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlords/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/landlords/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/landlords/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/landlords/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/landlords/{id}/restore POST:
    gives:
      200 application/json: {schema: LandlordView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/landlords/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/late-fee-runs POST:
    gives:
      201 application/json: {schema: LateFeeRun, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChargeLateFees, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/late-fee-totals GET:
    gives:
      200 application/json: {schema: LateFeeTotals, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query filter: {type: string}
  /api/late-fees GET:
    gives:
      200 application/json: {items: {schema: LateFeeView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, status, month, for_invoice, property_id, rent_invoice_id, invoice_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, late_fee_number, system_created_at, system_updated_at, date, month, amount, outstanding, property_name, status]}
  /api/late-fees/{id} GET:
    gives:
      200 application/json: {schema: LateFeeView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/late-fees/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/listing/enquiries POST:
    gives:
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PublicEnquiry, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/listing/rooms GET:
    gives:
      200 application/json: {schema: ListingPage, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
      query district: {enum: [D01, D02, D03, D04, D05, D06, D07, D08, D09, D10, D11, D12, D13, D14, D15, D16, D17, D18, D19, D20, D21, D22, D23, D24, D25, D26, D27, D28], nullable: true, type: string}
      query free_by: {format: date, nullable: true, type: string}
      query max_rent: {maxLength: 200, nullable: true, pattern: '^[1-9]\d{0,6}$', type: string}
      query page: {maxLength: 200, nullable: true, pattern: '^[1-9]\d{0,6}$', type: string}
      query room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: true, type: string}
  /api/listing/rooms/{id}/photo GET:
    gives:
      200 image/jpeg: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
      path id: {required: true, type: string}
  /api/live GET:
    gives:
      200 text/event-stream: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
  /api/mail GET:
    gives:
      200 application/json: {schema: MailStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/mail/batches/{id} GET:
    gives:
      200 application/json: {schema: BatchProgress, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/mail/batches/{id}/stop POST:
    gives:
      200 application/json: {schema: BatchProgress, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/mail/test POST:
    gives:
      201 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SendTestEmail, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/maintenance GET:
    gives:
      200 application/json: {items: {schema: WorkOrderView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, needs_costing, category, property_id, room_id, ticket_id, vendor_id, service_id, bill_id, invoice_id, asset_id, renovation_id, inspection_id, inspection_item_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, work_order_number, system_created_at, system_updated_at, open_first, title, category, status, scheduled_date, completed_on]}
  /api/maintenance POST:
    gives:
      201 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateWorkOrder, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/maintenance/{id} DELETE:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id} GET:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/maintenance/{id} PUT:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectWorkOrder, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/cancel POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelWorkOrder, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/complete POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CompleteWorkOrder, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/cost POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CostWorkOrder, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/cost/preview POST:
    gives:
      200 application/json: {schema: CostPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CostWorkOrder, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/maintenance/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/maintenance/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/reopen POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenWorkOrder, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/restore POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/maintenance/{id}/start POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: StartWorkOrder, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/tick POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: TickWorkOrder, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/void-cost POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidWorkOrderCost, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/maintenance/{id}/void-cost/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidWorkOrderCost, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/message-kinds GET:
    gives:
      200 application/json: {items: {schema: MessageKindView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/message-wordings GET:
    gives:
      200 application/json: {items: {schema: MessageWordingView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, kind]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, message_wording_number, system_created_at, system_updated_at, kind, subject, body]}
  /api/message-wordings POST:
    gives:
      201 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateMessageWording, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/message-wordings/{id} DELETE:
    gives:
      200 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/message-wordings/{id} GET:
    gives:
      200 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/message-wordings/{id} PUT:
    gives:
      200 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectMessageWording, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/message-wordings/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/message-wordings/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/message-wordings/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/message-wordings/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/message-wordings/{id}/restore POST:
    gives:
      200 application/json: {schema: MessageWordingView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/message-wordings/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/messages GET:
    gives:
      200 application/json: {items: {schema: MessageView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, kind, channel, recipient_id, entity_id, invoice_id, tenant_id, account_id, batch_id, tenancy_id, property_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, message_number, system_created_at, system_updated_at, kind, status]}
  /api/messages/draft POST:
    gives:
      200 application/json: {schema: MessageDraft, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: DraftMessage, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/messages/opened POST:
    gives:
      201 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: OpenInWhatsApp, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/messages/preview POST:
    gives:
      200 application/json: {schema: MessagePlan, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PreviewMessages, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/messages/send POST:
    gives:
      200 application/json: {schema: QueuedMessages, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SendMessages, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/messages/{id} GET:
    gives:
      200 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/messages/{id}/cancel POST:
    gives:
      200 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelMessage, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/messages/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/messages/{id}/retry POST:
    gives:
      200 application/json: {schema: MessageView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RetryMessage, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/money-accounts GET:
    gives:
      200 application/json: {items: {schema: MoneyAccountView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      filter keys: {enum: [q, id, is_cash, is_archived]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, display_id, system_created_at, system_updated_at, name, banking_bank_name, banking_account_name, opening_balance, opening_date, is_archived]}
  /api/money-accounts POST:
    gives:
      201 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateBankAccount, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/money-accounts/balances GET:
    gives:
      200 application/json: {items: {schema: MoneyAccountBalance, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      query month: {type: string}
  /api/money-accounts/{id} GET:
    gives:
      200 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/money-accounts/{id} PUT:
    gives:
      200 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectBankAccount, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/money-accounts/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/money-accounts/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/money-accounts/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/money-accounts/{id}/reconciliation GET:
    gives:
      200 application/json: {schema: BankReconciliation, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query month: {type: string}
  /api/money-accounts/{id}/reconciliation/export GET:
    gives:
      200 application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {format: binary, type: string}
      200 text/csv: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query format: {default: csv, enum: [csv, xlsx], type: string}
      query month: {type: string}
  /api/money-accounts/{id}/set-closing-balance POST:
    gives:
      200 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetClosingBalance, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/money-accounts/{id}/set-opening-balance POST:
    gives:
      200 application/json: {schema: MoneyAccountView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetOpeningBalance, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/money-accounts/{id}/set-opening-balance/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetOpeningBalance, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/months GET:
    gives:
      200 application/json: {items: {schema: MonthView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      filter keys: {enum: [q, id, id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, month]}
  /api/months/closed-through GET:
    gives:
      200 application/json: {schema: ClosedThrough, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/months/{month} GET:
    gives:
      200 application/json: {schema: MonthWithChecklist, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path month: {required: true, type: string}
  /api/months/{month}/close POST:
    gives:
      200 application/json: {schema: MonthView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path month: {required: true, type: string}
  /api/months/{month}/reopen POST:
    gives:
      200 application/json: {schema: MonthView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenMonth, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path month: {required: true, type: string}
  /api/next-rent-run GET:
    gives:
      200 application/json: {schema: NextRentRun, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/notifications GET:
    gives:
      200 application/json: {schema: Notifications, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/notifications/{id}/assign POST:
    gives:
      200 application/json: {schema: Notification, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: AssignNotification, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/notifications/{id}/snooze POST:
    gives:
      200 application/json: {schema: Notification, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SnoozeNotification, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/notifications/{id}/unsnooze POST:
    gives:
      200 application/json: {schema: Notification, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/others GET:
    gives:
      200 application/json: {items: {schema: ContactView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, type, system_status, personal_email, erased]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status]}
  /api/others POST:
    gives:
      201 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateOtherContact, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/others/{id} DELETE:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/others/{id} GET:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/others/{id} PUT:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectContact, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/others/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/others/{id}/erase POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/others/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/others/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/others/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/others/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/others/{id}/restore POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/others/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/overviews/financial GET:
    gives:
      200 application/json: {schema: FinancialOverview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      query month: {type: string}
  /api/overviews/operational GET:
    gives:
      200 application/json: {schema: OperationalOverview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/payment-batches GET:
    gives:
      200 application/json: {items: {schema: PaymentBatchView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      filter keys: {enum: [q, id, bill_id, payee_id, payment_id, bank_account_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, batch_number, system_created_at, system_updated_at, date, status, total, bill_count, transfer_count]}
  /api/payment-batches POST:
    gives:
      201 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreatePaymentBatch, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/payment-batches/{id} GET:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/payment-batches/{id} PUT:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectPaymentBatch, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/approve POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ApprovePaymentBatch, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/cancel POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelPaymentBatch, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/file GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path id: {required: true, type: string}
      query format: {default: csv, enum: [csv, xlsx, uob], type: string}
      query service: {default: giro, enum: [giro, fast], type: string}
  /api/payment-batches/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/payment-batches/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/mark-paid POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MarkPaymentBatchPaid, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/mark-paid/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MarkPaymentBatchPaid, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/mark-unpaid POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MarkPaymentBatchUnpaid, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/mark-unpaid/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MarkPaymentBatchUnpaid, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/remittance-advice GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
      query payee_id: {format: uuid, type: string}
  /api/payment-batches/{id}/remove-bills POST:
    gives:
      200 application/json: {schema: PaymentBatchView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RemovePaymentBatchBills, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-batches/{id}/review GET:
    gives:
      200 application/json: {schema: BatchReview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
  /api/payment-promises GET:
    gives:
      200 application/json: {items: {schema: PaymentPromiseView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, account_id, tenancy_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, payment_promise_number, system_created_at, system_updated_at, date]}
  /api/payment-promises POST:
    gives:
      201 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreatePaymentPromise, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/payment-promises/{id} DELETE:
    gives:
      200 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-promises/{id} GET:
    gives:
      200 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/payment-promises/{id} PUT:
    gives:
      200 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectPaymentPromise, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-promises/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/payment-promises/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/payment-promises/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/payment-promises/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/payment-promises/{id}/restore POST:
    gives:
      200 application/json: {schema: PaymentPromiseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payment-promises/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/payments GET:
    gives:
      200 application/json: {items: {schema: PaymentView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, bill_id, payee_id, payment_method, bank_account_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, payment_number, system_created_at, system_updated_at, date, property_name, amount, payment_method]}
  /api/payments POST:
    gives:
      201 application/json: {schema: PaymentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RecordPayment, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/payments/{id} GET:
    gives:
      200 application/json: {schema: PaymentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/payments/{id}/change-account POST:
    gives:
      200 application/json: {schema: PaymentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MovePayment, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/payments/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/payments/{id}/void POST:
    gives:
      200 application/json: {schema: PaymentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidPayment, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/portal/account GET:
    gives:
      200 application/json: {schema: PortalHome, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
  /api/portal/accounts/{id}/statement GET:
    gives:
      200 application/json: {items: {schema: PortalStatementLine, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/accounts/{id}/statement/pdf GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/agreements/{id}/file GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/auth POST:
    gives:
      200 application/json: {schema: PortalSession, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PortalLinkToken, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/portal/documents GET:
    gives:
      200 application/json: {items: {schema: PortalDocument, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
  /api/portal/inspections/{id}/pdf GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/invoices GET:
    gives:
      200 application/json: {items: {schema: PortalInvoice, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
  /api/portal/invoices/{id}/pdf GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/link-requests POST:
    gives:
      200 application/json: {schema: LinkRequestAnswer, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: LinkRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/portal/logo GET:
    gives:
      200 image/jpeg: {format: binary, type: string}
      200 image/png: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/portal/logout POST:
    gives:
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PortalSessionToken, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/portal/operator GET:
    gives:
      200 application/json: {schema: PortalOperator, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/portal/photos/{id} GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/receipts GET:
    gives:
      200 application/json: {items: {schema: PortalReceipt, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
  /api/portal/receipts/{id}/pdf GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/requests POST:
    gives:
      201 application/json: {schema: PortalAccount, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MakeTenantRequest, type: object}
      caller: {enum: []}
  /api/portal/settlements/{id}/pdf GET:
    gives:
      200 application/octet-stream: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/tickets GET:
    gives:
      200 application/json: {items: {schema: PortalTicketSummary, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
  /api/portal/tickets POST:
    gives:
      201 application/json: {schema: PortalTicket, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReportProblem, type: object}
      caller: {enum: []}
  /api/portal/tickets/{id} GET:
    gives:
      200 application/json: {schema: PortalTicket, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: []}
      path id: {required: true, type: string}
  /api/portal/tickets/{id}/comments POST:
    gives:
      201 application/json: {schema: PortalTicket, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PortalReply, type: object}
      caller: {enum: []}
  /api/portal/tickets/{id}/photos POST:
    gives:
      201 application/json: {schema: PortalTicket, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: PortalPhotoUpload, type: object}
      caller: {enum: []}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements GET:
    gives:
      200 application/json: {items: {schema: ProcurementView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, is_awaited, supply_id, vendor_id, property_id, renovation_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, procurement_number, system_created_at, system_updated_at, status, approved_on, expected_date, total, committed, property_name, vendor_name]}
  /api/procurements POST:
    gives:
      201 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/procurements/totals GET:
    gives:
      200 application/json: {schema: OrderTotals, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query filter: {type: string}
  /api/procurements/{id} DELETE:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id} GET:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/procurements/{id} PUT:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/approve POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ApproveProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/cancel POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/close POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CloseProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/procurements/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/procurements/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/procurements/{id}/receive POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReceiveProcurement, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/receive/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReceiveProcurement, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/reopen POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/restore POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/procurements/{id}/revise POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReviseProcurement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/procurements/{id}/set-renovation POST:
    gives:
      200 application/json: {schema: ProcurementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetProcurementRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/properties GET:
    gives:
      200 application/json: {items: {schema: PropertyView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_code, property_type, property_district, operational_status, acquisition_agent_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, property_id, system_created_at, system_updated_at, property_code, property_name, property_type, property_district, specs_total_bedrooms, total_rooms, operational_status, occupancy, lease_end_date]}
  /api/properties POST:
    gives:
      201 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateProperty, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/properties/00000000-0000-7000-8000-000000000001 GET:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/properties/names GET:
    gives:
      200 application/json: {items: {schema: PropertyName, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/properties/options GET:
    gives:
      200 application/json: {schema: PropertyOptions, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/properties/{id} DELETE:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/properties/{id} GET:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/properties/{id} PUT:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectProperty, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/properties/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/properties/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/properties/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/properties/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/properties/{id}/money GET:
    gives:
      200 application/json: {schema: PropertyMoney, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
  /api/properties/{id}/payback GET:
    gives:
      200 application/json: {schema: Payback, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path id: {required: true, type: string}
  /api/properties/{id}/restore POST:
    gives:
      200 application/json: {schema: PropertyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/properties/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/property-leases GET:
    gives:
      200 application/json: {items: {schema: PropertyLeaseView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, status, stamp_duty_status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, lease_id, system_created_at, system_updated_at, property_name, start_date, end_date, monthly_rent, current_rent, stamp_duty_amount, stamp_duty_status, stamp_duty_due_date, status]}
  /api/property-leases POST:
    gives:
      201 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: AddPropertyLease, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/property-leases/{id} DELETE:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id} GET:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/property-leases/{id} PUT:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectPropertyLease, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/agreement POST:
    gives:
      201 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MakeAgreement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/agreement/preview POST:
    gives:
      200 application/json: {schema: AgreementPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PreviewAgreement, type: object}
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/property-leases/{id}/change-rent POST:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeLeaseRent, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/change-rent/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeLeaseRent, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/correct/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectPropertyLease, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/delete/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/property-leases/{id}/deposit GET:
    gives:
      200 application/json: {schema: LeaseDeposit, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/property-leases/{id}/hand-back POST:
    gives:
      201 application/json: {schema: HandBackView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: HandBackProperty, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/hand-back/preview POST:
    gives:
      200 application/json: {schema: HandBackPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: HandBackProperty, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/property-leases/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/pay-deposit POST:
    gives:
      201 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PayLeaseDeposit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/pay-stamp-duty POST:
    gives:
      201 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PayStampDuty, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/renew POST:
    gives:
      201 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RenewPropertyLease, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/restore POST:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/property-leases/{id}/withdraw-rent-change POST:
    gives:
      200 application/json: {schema: PropertyLeaseView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WithdrawLeaseRentChange, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/property-leases/{id}/withdraw-rent-change/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WithdrawLeaseRentChange, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/receipts GET:
    gives:
      200 application/json: {items: {schema: ReceiptView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, payment_method, bank_account_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, receipt_number, system_created_at, system_updated_at, date, property_name, amount, payment_method]}
  /api/receipts POST:
    gives:
      201 application/json: {schema: ReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RecordReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/receipts/{id} GET:
    gives:
      200 application/json: {schema: ReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/receipts/{id}/allocate POST:
    gives:
      200 application/json: {schema: ReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: AllocateReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/receipts/{id}/change-account POST:
    gives:
      200 application/json: {schema: ReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MoveReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/receipts/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/receipts/{id}/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/receipts/{id}/void POST:
    gives:
      200 application/json: {schema: ReceiptView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidReceipt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills GET:
    gives:
      200 application/json: {items: {schema: RecurringBillView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, overhead, property_id, payee_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, recurring_bill_number, system_created_at, system_updated_at, description, amount, status, first_date, next_date, property_name, payee_name]}
  /api/recurring-bills POST:
    gives:
      201 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/recurring-bills/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/recurring-bills/{id} DELETE:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id} GET:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/recurring-bills/{id} PUT:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/correct/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/end POST:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EndRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/recurring-bills/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/pause POST:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PauseRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/restore POST:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/recurring-bills/{id}/resume POST:
    gives:
      200 application/json: {schema: RecurringBillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ResumeRecurringBill, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations GET:
    gives:
      200 application/json: {items: {schema: RenovationView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, is_open, room_id, property_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, renovation_number, system_created_at, system_updated_at, title, status, start_date, end_date, budget, spent, committed, remaining, property_name]}
  /api/renovations POST:
    gives:
      201 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/renovations/totals GET:
    gives:
      200 application/json: {schema: RenovationTotals, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query filter: {type: string}
  /api/renovations/{id} DELETE:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id} GET:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/renovations/{id} PUT:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/cancel POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/complete POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CompleteRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/renovations/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/renovations/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/reopen POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/restore POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/renovations/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/renovations/{id}/start POST:
    gives:
      200 application/json: {schema: RenovationView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: StartRenovation, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/rent-runs GET:
    gives:
      200 application/json: {items: {schema: RentRunView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, month, status, tenancy_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, run_number, system_created_at, system_updated_at, month]}
  /api/rent-runs POST:
    gives:
      201 application/json: {anyOf: [{schema: RentRunView, type: object}, {schema: RunPreview, type: object}]}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RunRent, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
  /api/rent-runs/{id} GET:
    gives:
      200 application/json: {schema: RentRunView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/rent-runs/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/rent-runs/{id}/void POST:
    gives:
      200 application/json: {schema: RentRunView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidRentRun, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/rent-runs/{id}/void/preview POST:
    gives:
      200 application/json: {schema: RunVoidPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff]}
      path id: {required: true, type: string}
  /api/reports/{name} GET:
    gives:
      200 application/json: {items: {type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path name: {enum: [rent-roll, aged-arrears, aged-arrears-by-account, deposits-held, billed, collected, occupancy, property-margin, landlord-deposits, journal, trial-balance, profit-and-loss, balance-sheet, xero-invoices, xero-bills, xero-journal], required: true, type: string}
      query from: {type: string}
      query month: {type: string}
      query property_id: {type: string}
  /api/reports/{name}/export GET:
    gives:
      200 application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {format: binary, type: string}
      200 text/csv: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path name: {enum: [rent-roll, aged-arrears, aged-arrears-by-account, deposits-held, billed, collected, occupancy, property-margin, landlord-deposits, journal, trial-balance, profit-and-loss, balance-sheet, xero-invoices, xero-bills, xero-journal], required: true, type: string}
      query file: {type: integer}
      query filter: {type: string}
      query format: {default: csv, enum: [csv, xlsx], type: string}
      query from: {type: string}
      query month: {type: string}
      query property_id: {type: string}
      query sort: {type: string}
  /api/reports/{name}/page GET:
    gives:
      200 application/json: {schema: ReportPage, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path name: {enum: [rent-roll, aged-arrears, aged-arrears-by-account, deposits-held, billed, collected, occupancy, property-margin, landlord-deposits, journal, trial-balance, profit-and-loss, balance-sheet, xero-invoices, xero-bills, xero-journal], required: true, type: string}
      query filter: {type: string}
      query from: {type: string}
      query month: {type: string}
      query property_id: {type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/reports/{name}/statement GET:
    gives:
      200 application/json: {schema: FinancialStatement, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
      path name: {enum: [profit-and-loss, balance-sheet], required: true, type: string}
      query from: {type: string}
      query month: {type: string}
      query property_id: {type: string}
  /api/rooms GET:
    gives:
      200 application/json: {items: {schema: RoomView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, room_number, room_type, room_condition, occupancy, occupancy_status, is_counted, cover_photo_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, room_id, system_created_at, system_updated_at, property_name, room_number, room_type, room_condition, room_sqft, asking_rent, occupancy, occupancy_status, tenant_name, tenant_type, start_date, end_date]}
  /api/rooms POST:
    gives:
      201 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/rooms/bulk POST:
    gives:
      201 application/json: {items: {schema: RoomView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: BulkCreateRooms, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/rooms/{id} DELETE:
    gives:
      200 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/rooms/{id} GET:
    gives:
      200 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/rooms/{id} PUT:
    gives:
      200 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/rooms/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/rooms/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/rooms/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/rooms/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/rooms/{id}/listing GET:
    gives:
      200 application/json: {schema: RoomListing, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/rooms/{id}/restore POST:
    gives:
      200 application/json: {schema: RoomView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/rooms/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/search GET:
    gives:
      200 application/json: {items: {schema: SearchGroup, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      query q: {type: string}
  /api/services GET:
    gives:
      200 application/json: {items: {schema: ServiceView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, category, property_id, room_id, vendor_id, assignee_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, service_number, system_created_at, system_updated_at, title, category, status, price, first_date, next_date, property_name]}
  /api/services POST:
    gives:
      201 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateService, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/services/bulk POST:
    gives:
      201 application/json: {items: {schema: ServiceView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: BulkCreateServices, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/services/{id} DELETE:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id} GET:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/services/{id} PUT:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectService, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/correct/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectService, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/dates GET:
    gives:
      200 application/json: {items: {type: string}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query from: {format: date, required: true, type: string}
      query to: {format: date, required: true, type: string}
  /api/services/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/services/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/services/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/services/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/services/{id}/move POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MoveVisit, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/pause POST:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PauseService, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/restore POST:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/services/{id}/resume POST:
    gives:
      200 application/json: {schema: ServiceView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ResumeService, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/services/{id}/skip POST:
    gives:
      200 application/json: {schema: WorkOrderView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SkipVisit, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/settings GET:
    gives:
      200 application/json: {schema: SettingsView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/settings PUT:
    gives:
      200 application/json: {schema: SettingsView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeSettings, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/settings/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      query range: {type: string}
      query sort: {type: string}
  /api/settings/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: SettingsView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
  /api/settings/logo GET:
    gives:
      200 application/json: {schema: LogoView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/settlements GET:
    gives:
      200 application/json: {items: {schema: SettlementView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, account_of]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, settlement_number, system_created_at, system_updated_at, date, property_name]}
  /api/settlements/{id} GET:
    gives:
      200 application/json: {schema: SettlementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/settlements/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/settlements/{id}/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/settlements/{id}/void POST:
    gives:
      200 application/json: {schema: SettlementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: VoidSettlement, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/signing/decline POST:
    gives:
      200 application/json: {schema: SigningState, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: DeclineRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/signing/file POST:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SigningToken, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/signing/page POST:
    gives:
      200 application/json: {schema: SigningPage, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PageRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/signing/sign POST:
    gives:
      200 application/json: {schema: SigningState, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SignRequest, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/signing/view POST:
    gives:
      200 application/json: {schema: SigningState, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SigningToken, type: object}
      caller: {enum: [admin, staff, viewer, operations, field, anybody]}
  /api/staff GET:
    gives:
      200 application/json: {items: {schema: StaffView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      filter keys: {enum: [q, id, role, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, staff_id, system_created_at, system_updated_at, name, email, role, status, has_two_factor]}
  /api/staff POST:
    gives:
      201 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: AddStaff, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/staff/invitations POST:
    gives:
      201 application/json: {schema: StaffWithLink, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: InviteStaff, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
  /api/staff/{id} DELETE:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id} GET:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/staff/{id} PUT:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectStaff, type: object}
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/deactivate POST:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/staff/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/staff/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/reactivate POST:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/reset-password POST:
    gives:
      200 application/json: {schema: StaffWithLink, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/reset-two-factor POST:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/restore POST:
    gives:
      200 application/json: {schema: StaffView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/staff/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/stock-movements GET:
    gives:
      200 application/json: {items: {schema: StockMovementView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, kind, from, to, supply_id, property_id, delivery_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, stock_movement_number, system_created_at, system_updated_at, date, kind, quantity]}
  /api/stock-movements POST:
    gives:
      201 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateStockMovement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/stock-movements/{id} DELETE:
    gives:
      200 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/stock-movements/{id} GET:
    gives:
      200 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/stock-movements/{id} PUT:
    gives:
      200 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectStockMovement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/stock-movements/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/stock-movements/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/stock-movements/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/stock-movements/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/stock-movements/{id}/restore POST:
    gives:
      200 application/json: {schema: StockMovementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/stock-movements/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/supplies GET:
    gives:
      200 application/json: {items: {schema: SupplyView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, is_low]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, supply_number, system_created_at, system_updated_at, name, reorder_level, in_stock, on_order]}
  /api/supplies POST:
    gives:
      201 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateSupply, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/supplies/{id} DELETE:
    gives:
      200 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/supplies/{id} GET:
    gives:
      200 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/supplies/{id} PUT:
    gives:
      200 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectSupply, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/supplies/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/supplies/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/supplies/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/supplies/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/supplies/{id}/restore POST:
    gives:
      200 application/json: {schema: SupplyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/supplies/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/system GET:
    gives:
      200 application/json: {schema: SystemStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
  /api/system/backups GET:
    gives:
      200 application/json: {schema: BackupStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
  /api/system/backups POST:
    gives:
      202 application/json: {schema: BackupStatus, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['202', default]}
    takes:
      caller: {enum: [admin]}
  /api/system/jobs/{id}/retry POST:
    gives:
      200 application/json: {schema: RetriedJob, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tasks GET:
    gives:
      200 application/json: {items: {schema: TaskView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      filter keys: {enum: [q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, entity_id, entity_type, property_id, room_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, task_number, system_created_at, system_updated_at, open_first, title, status, due_date, completed_on, assignee_name]}
  /api/tasks POST:
    gives:
      201 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateTask, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/tasks/{id} DELETE:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tasks/{id} GET:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations, field]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/tasks/{id} PUT:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTask, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/complete POST:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CompleteTask, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/tasks/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/tasks/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/reopen POST:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenTask, type: object}
      caller: {enum: [admin, staff, operations, field]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/restore POST:
    gives:
      200 application/json: {schema: TaskView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tasks/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/template-fields GET:
    gives:
      200 application/json: {items: {schema: TemplateField, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/template-starters GET:
    gives:
      200 application/json: {items: {schema: TemplateStarter, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
  /api/templates GET:
    gives:
      200 application/json: {items: {schema: TemplateView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, document_type]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, template_number, system_created_at, system_updated_at, name, document_type, body, made_for]}
  /api/templates POST:
    gives:
      201 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateTemplate, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/templates/from-word POST:
    gives:
      200 application/json: {schema: WordFileText, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: WordFileForm, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/templates/{id} DELETE:
    gives:
      200 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/templates/{id} GET:
    gives:
      200 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/templates/{id} PUT:
    gives:
      200 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTemplate, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/templates/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/templates/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/templates/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/templates/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/templates/{id}/restore POST:
    gives:
      200 application/json: {schema: TemplateView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/templates/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tenancies GET:
    gives:
      200 application/json: {items: {schema: TenancyView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, room_id, property_id, tenant_id, payment_reference, status, renewal_state, rolling, billing_cycle]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, tenancy_id, system_created_at, system_updated_at, lease_id, property_name, room_number, tenant_name, start_date, end_date, monthly_rent, current_rent, status, balance, account_balance]}
  /api/tenancies POST:
    gives:
      201 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: LetRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/tenancies/{id} DELETE:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id} GET:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/tenancies/{id} PUT:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/account-statement GET:
    gives:
      200 application/json: {items: {schema: StatementLine, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/agreement POST:
    gives:
      201 application/json: {schema: DocumentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: MakeAgreement, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/agreement/preview POST:
    gives:
      200 application/json: {schema: AgreementPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: PreviewAgreement, type: object}
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/cancel POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/cancel/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CancelTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-deposit POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeDeposit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-deposit/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeDeposit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-rent POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeTenancyRent, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-rent/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeTenancyRent, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-room POST:
    gives:
      201 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/change-room/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ChangeRoom, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/correct/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/delete/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/end POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EndTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/end/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EndTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/tenancies/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/move-in GET:
    gives:
      200 application/json: {schema: MoveInChecklist, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/move-in/tick POST:
    gives:
      200 application/json: {schema: MoveInChecklist, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: TickMoveInStep, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/move-in/untick POST:
    gives:
      200 application/json: {schema: MoveInChecklist, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: UntickMoveInStep, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/notice POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: GiveNotice, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/notice/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: GiveNotice, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/offered-deductions GET:
    gives:
      200 application/json: {items: {schema: OfferedDeduction, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/open-debts GET:
    gives:
      200 application/json: {items: {schema: OpenDebt, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/opening-balance POST:
    gives:
      201 application/json: {schema: AdjustmentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: EnterOpeningBalance, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/refund POST:
    gives:
      201 application/json: {schema: BillView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RefundCredit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/renew POST:
    gives:
      201 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RenewTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/renew/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: RenewTenancy, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/renewal-state POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SetRenewalState, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/rent-difference POST:
    gives:
      200 application/json: {items: {schema: RentDifferenceView, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ProposedTerms, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/restore POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/schedule GET:
    gives:
      200 application/json: {schema: TenancySchedule, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/settle POST:
    gives:
      201 application/json: {schema: SettlementView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SettleDeposit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/settlement-preview POST:
    gives:
      200 application/json: {schema: SettlementFigures, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: SettleDeposit, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/statement GET:
    gives:
      200 application/json: {items: {schema: StatementLine, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/statement/pdf GET:
    gives:
      200 application/pdf: {format: binary, type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenancies/{id}/undo POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: UndoTenancyStep, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/undo/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: UndoTenancyStep, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/withdraw-rent-change POST:
    gives:
      200 application/json: {schema: TenancyView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WithdrawTenancyRentChange, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/withdraw-rent-change/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WithdrawTenancyRentChange, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenancies/{id}/write-off POST:
    gives:
      201 application/json: {schema: AdjustmentView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WriteOffDebt, type: object}
      caller: {enum: [admin, staff]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenant-accounts GET:
    gives:
      200 application/json: {items: {schema: TenantAccountView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, payment_reference, tenant_name]}
  /api/tenant-vacancies GET:
    gives:
      200 application/json: {items: {schema: VacancyView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, property_id, room_type, availability, occupancy_status, is_counted, is_under_renovation, is_being_prepared, vacant_now, empty_now, needs_asking_rent, let_now, renewal_state, frees_within]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, free_from, days_vacant, property_name]}
  /api/tenant-vacancies/lost-rent GET:
    gives:
      200 application/json: {schema: LostRentTotals, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer]}
  /api/tenants GET:
    gives:
      200 application/json: {items: {schema: TenantView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, type, system_status, personal_email, erased, room_id]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status]}
  /api/tenants POST:
    gives:
      201 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateTenant, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/tenants/{id} DELETE:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id} GET:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/tenants/{id} PUT:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTenant, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/tenants/{id}/end-portal-access POST:
    gives:
      200 application/json: {schema: PortalAccess, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/erase POST:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tenants/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/tenants/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/portal-access GET:
    gives:
      200 application/json: {schema: PortalAccess, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
  /api/tenants/{id}/portal-link POST:
    gives:
      200 application/json: {schema: PortalLink, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/restore POST:
    gives:
      200 application/json: {schema: TenantView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tenants/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tickets GET:
    gives:
      200 application/json: {items: {schema: TicketView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, category, priority, tenant_id, property_id, room_id, tenancy_id, status]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, ticket_number, system_created_at, system_updated_at, open_first, title, category, priority, status, due_date, resolved_on, property_name, assignee_name]}
  /api/tickets POST:
    gives:
      201 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/tickets/{id} DELETE:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id} GET:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/tickets/{id} PUT:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/tickets/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/tickets/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/reopen POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ReopenTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/resolve POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: ResolveTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/restore POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/tickets/{id}/start POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: StartTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/tickets/{id}/wait POST:
    gives:
      200 application/json: {schema: TicketView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: WaitTicket, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/uploads POST:
    gives:
      201 application/json: {schema: StagedUpload, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body multipart/form-data: {schema: UploadForm, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/vendors GET:
    gives:
      200 application/json: {items: {schema: ContactView, type: object}, type: array}
      200 header Content-Range: {type: string}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      filter keys: {enum: [q, id, type, system_status, personal_email, erased]}
      query filter: {type: string}
      query range: {type: string}
      query sort: {type: string}
      range rows: {maximum: 1000}
      sort keys: {enum: [id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status]}
  /api/vendors POST:
    gives:
      201 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['201', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CreateVendor, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
  /api/vendors/{id} DELETE:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/vendors/{id} GET:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query as_of: {type: string}
  /api/vendors/{id} PUT:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      body: {required: true}
      body application/json: {schema: CorrectContact, type: object}
      caller: {enum: [admin, staff, operations]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/vendors/{id}/deletion-preview GET:
    gives:
      200 application/json: {items: {schema: Taken, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path id: {required: true, type: string}
  /api/vendors/{id}/erase POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/vendors/{id}/erasure-preview GET:
    gives:
      200 application/json: {schema: ErasurePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  /api/vendors/{id}/history GET:
    gives:
      200 application/json: {items: {schema: HistoryEntry, type: object}, type: array}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, viewer, operations]}
      path id: {required: true, type: string}
      query range: {type: string}
      query sort: {type: string}
  /api/vendors/{id}/history/{entry}/revert POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/vendors/{id}/history/{entry}/revert/preview POST:
    gives:
      200 application/json: {schema: CommandPreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin, staff, operations]}
      path entry: {required: true, type: string}
      path id: {required: true, type: string}
  /api/vendors/{id}/restore POST:
    gives:
      200 application/json: {schema: ContactView, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      header Idempotency-Key: {type: string}
      path id: {required: true, type: string}
  /api/vendors/{id}/restore-preview GET:
    gives:
      200 application/json: {schema: RestorePreview, type: object}
      default application/json: {schema: ErrorBody, type: object}
      status: {enum: ['200', default]}
    takes:
      caller: {enum: [admin]}
      path id: {required: true, type: string}
  export of account-arrears:
    gives:
      headers: {enum: [Oldest due date, Tenancy ID, Payment reference, Room number, Tenant, Property code, Property name, Former, Not yet due, 1-30 days, 31-60 days, 61-90 days, Over 90 days, Overdue, Debts, Promised date]}
  export of accounts:
    gives:
      headers: {enum: [Rank, Code, Name, Type, Status, Xero code, Own xero code, Postable]}
  export of added-accounts:
    gives:
      headers: {enum: [Account ID, Name, Type, Code, Xero code, Status, Created at, Updated at]}
  export of adjustments:
    gives:
      headers: {enum: [Adjustment number, Property code, Property name, Tenancy ID, Payment reference, Room number, Tenant, Kind, Date, Amount, Reason, Voided on, Void reason, Status, Outstanding, Allocations, Created at, Updated at]}
  export of agents:
    gives:
      headers: {enum: [Contact ID, Title, First name, Last name, ID type, ID number, Day of birth, Month of birth, Year of birth, Email, Phone code, Phone, Street address, Floor, Unit, Postal code, Bank name, Account number, Account name, Bank code (BIC), Billing street address, Billing floor, Billing unit, Billing postal code, Billing city, Billing country, Company name, Company registration, Industry, Position, Agency name, Status, Contact type, Name, Type, Erased, Alternate email, Alternate phone code, Alternate phone, Relationship, Alternate contacts, Created at, Updated at]}
  export of api-keys:
    gives:
      headers: {enum: [API key ID, Name, Status, Secret ending, Created at, Updated at]}
  export of arrears:
    gives:
      headers: {enum: [Oldest due date, Tenancy ID, Payment reference, Room number, Tenant, Property code, Property name, Former, Not yet due, 1-30 days, 31-60 days, 61-90 days, Over 90 days, Overdue, Debts, Promised date]}
  export of assets:
    gives:
      headers: {enum: [Asset number, Property, Room, Name, Category, Owner, Condition, Purchase date, Cost, Serial number, Warranty end, Notes, Quantity, Property name, Order, Status, Disposed on, Reason, Location, Order number, Created at, Updated at]}
  export of bank-lines:
    gives:
      headers: {enum: [Line number, Transfer, Bank account, Date, Amount, Description, Status, Unmatched, Ignored because, Doubt, May repeat, Repeat ignored, Matches, Categories, Created at, Updated at]}
  export of bank-rules:
    gives:
      headers: {enum: [Rule number, Property, Bank account, Words, Direction, Account, Account name, Erased, Created at, Updated at]}
  export of bills:
    gives:
      headers: {enum: [Bill number, Property code, Property name, Payee, Tenancy ID, Payment reference, Room number, Tenant, Renovation, Batch number, Date, Amount, Description, Reference, Period start, Period end, Category, Due date, Voided on, Void reason, Status, Month, Credited, Outstanding, Credit notes, Payments, Set offs, Landlord share, Landlord share waiting, Landlord share set offs, Overhead, Account, Account name, Created at, Updated at]}
  export of booking-fees:
    gives:
      headers: {enum: [Booking fee number, Property code, Property name, Enquiry, Tenancy, Bill, Date, Amount, Payment method, Reference, Voided on, Void reason, Status, Returned, Enquiry status, Refunded, Forfeited, Refund due, Created at, Updated at]}
  export of charges:
    gives:
      headers: {enum: [Charge number, Property code, Room number, Tenancy start, Description, Amount, Frequency, Start date, End date, Not imported, Property name, Tenancy ID, Payment reference, Tenant, Status, Billed, Created at, Updated at]}
  export of comments:
    gives:
      headers: {enum: [Comment number, Record, Author, Entity type, Text, Visible to tenant, From tenant, Written at, Edited, Created at, Updated at]}
  export of commissions:
    gives:
      headers: {enum: [Commission number, Property code, Property name, Tenancy ID, Payment reference, Room number, Tenant, Agent, Date, Amount, Description, Status, Created at, Updated at]}
  export of deleted:
    gives:
      headers: {enum: [Deleted at, Deleted by, Kind, Record ID, Name, Erased, Deleted with it]}
  export of deliveries:
    gives:
      headers: {enum: [Delivery number, Order, Property code, Property name, Bill, Date, Reference, Lines, Amount, Status, Voided on, Voided because, Order number, Created at, Updated at]}
  export of documents:
    gives:
      headers: {enum: [Document ID, Title, Document type, Signing status, Photo stage, Document category, Processing status, Rejection reason, File name, File type, File size, Checksum, Status, Links, Created at, Updated at]}
  export of enquiries:
    gives:
      headers: {enum: [Enquiry number, Room number, Property code, Property name, Tenancy ID, Payment reference, Tenant, Assignee, Name, Email, Phone, Second person, Source, Budget, Move-in date, Move-out date, Notes, Status, Viewing date, Viewing time, Hold until, Agreed rent, Reason, Asking rent, Hold expired, Fee held, Erased, Created at, Updated at]}
  export of events:
    gives:
      headers: {enum: [When, Who, Summary, Event, Record ID, Record, Field, Before, After, Entry ID]}
  export of hand-backs:
    gives:
      headers: {enum: [Hand back number, Property code, Property name, Lease, Landlord, Date, Voided on, Void reason, Lodged, Deposit cancelled, Deductions, Deducted, Due to us, To pay, Status, Due date, Outstanding, Created at, Updated at]}
  export of inspection-items:
    gives:
      headers: {enum: [Inspection item number, Inspection, Asset, Work order, Settlement, Name, Amount, Area, Condition, Checked, Notes, Has left, Deducted, Invoiced, Erased, Created at, Updated at]}
  export of inspections:
    gives:
      headers: {enum: [Inspection number, Tenancy ID, Payment reference, Tenant, Property code, Property name, Room number, Assignee, Counterpart, Turnover, Kind, Date, Notes, Status, Inspected on, Title, Item count, Checked count, Damage count, Damage amount, Erased, Created at, Updated at]}
  export of invoices:
    gives:
      headers: {enum: [Invoice number, Property code, Property name, Tenancy ID, Payment reference, Room number, Tenant, Kind, Month, Date, Due date, Voided on, Void reason, Status, Lines, Total, Credited, Outstanding, Credit notes, Allocations, Created at, Updated at]}
  export of landlord-debts:
    gives:
      headers: {enum: [Date, Lease, Landlord, Property code, Property name, Reference, Description, Kind, Owed]}
  export of landlord-receipts:
    gives:
      headers: {enum: [Receipt number, Property code, Property name, Lease, Landlord, Debt, Date, Amount, Payment method, Reference, Voided on, Void reason, Status, Returned, Kind, Created at, Updated at]}
  export of landlords:
    gives:
      headers: {enum: [Contact ID, Title, First name, Last name, ID type, ID number, Day of birth, Month of birth, Year of birth, Email, Phone code, Phone, Street address, Floor, Unit, Postal code, Bank name, Account number, Account name, Bank code (BIC), Billing street address, Billing floor, Billing unit, Billing postal code, Billing city, Billing country, Company name, Company registration, Industry, Position, Agency name, Status, Alternate email, Alternate phone code, Alternate phone, Relationship, Alternate name, Type, Erased, Properties, Alternate contacts, Created at, Updated at]}
  export of late-fees:
    gives:
      headers: {enum: [Late fee number, Tenancy ID, Payment reference, Room number, Tenant, Property code, Property name, Rent invoice, Fee invoice, Rent month, Date, Overdue rent, Fee, Waived on, Waived because, Status, Charged, Outstanding, Created at, Updated at]}
  export of maintenance:
    gives:
      headers: {enum: [Work order number, Property code, Property name, Room number, Service, Asset, Renovation, Vendor, Assignee, Bill, Invoice, Inspection, Title, Description, Category, Date, Time, Status, Completed on, What was done, Reason, Visit date, Price, Withdrawn, Costed on, Cost, Tenant's share, Landlord's share, Erased, Created at, Updated at]}
  export of message-wordings:
    gives:
      headers: {enum: [Message wording number, Kind, Subject, Text, Created at, Updated at]}
  export of messages:
    gives:
      headers: {enum: [Message number, Recipient, About, Kind, Channel, Status, To, Subject, Text, Reason, Entity type, Sent at, Last error, Erased, Created at, Updated at]}
  export of money-accounts:
    gives:
      headers: {enum: [Record ID, Name, Bank name, Account number, Account holder, Opening balance, Opening date, Archived, Main, Cash, Opening entry, Created at, Updated at]}
  export of months:
    gives:
      headers: {enum: [Month, ID, Status, Has ended, Income, Costs, Profit]}
  export of others:
    gives:
      headers: {enum: [Contact ID, Title, First name, Last name, ID type, ID number, Day of birth, Month of birth, Year of birth, Email, Phone code, Phone, Street address, Floor, Unit, Postal code, Bank name, Account number, Account name, Bank code (BIC), Billing street address, Billing floor, Billing unit, Billing postal code, Billing city, Billing country, Company name, Company registration, Industry, Position, Agency name, Status, Contact type, Name, Type, Erased, Alternate email, Alternate phone code, Alternate phone, Relationship, Alternate contacts, Created at, Updated at]}
  export of payment-batches:
    gives:
      headers: {enum: [Batch number, Payment date, Status, Paid on, Cancelled because, Total, Bills, Transfers, Approved on, Approver, Created at, Updated at]}
  export of payment-promises:
    gives:
      headers: {enum: [Payment promise number, Tenancy, Will pay by, Created at, Updated at]}
  export of payments:
    gives:
      headers: {enum: [Payment number, Property code, Property name, Bill number, Payee, Date, Amount, Payment method, Reference, Voided on, Void reason, Status, Returned, Created at, Updated at]}
  export of procurements:
    gives:
      headers: {enum: [Procurement number, Vendor, Property code, Property name, Renovation, Lines, Deliver by, Notes for the vendor, Status, Approved on, Reason, Rooms, Total, Received total, Committed, Created at, Updated at]}
  export of properties:
    gives:
      headers: {enum: [Property ID, Property code, Property name, Property type, Status, Floor, Unit, Block number, Street address, Postal code, District, Notes, Total sqft, Total bedrooms, Common rooms, Master bedrooms, Studios, Registered for the higher occupancy cap, Acquisition source, Viewing date, Keys received date, Start date, End date, Term (months), Monthly rent, Bill from, Payment day, Payment method, Good faith deposit, Security deposit, Deposit months, Deposit paid date, Renewal option, Renewal months, Utilities included, Renovation allowed, Furniture included, Minor repair cap, Furnishing status, Signed date, Stamp duty amount, Stamp duty paid date, Stamp duty status, Landlord full name, Landlord email, Co-landlord emails, Agent full name, Agent email, Rent changes, Landlord ID number, Agent ID number, Current rent, Total rooms, Room count, Leased until, Let rooms, Available rooms, Created at, Updated at]}
  export of property-leases:
    gives:
      headers: {enum: [Lease ID, Property code, Property name, Start date, End date, Term (months), Monthly rent, Bill from, Payment day, Payment method, Good faith deposit, Security deposit, Deposit months, Deposit paid date, Renewal option, Renewal months, Utilities included, Renovation allowed, Furniture included, Minor repair cap, Furnishing status, Signed date, Stamp duty amount, Stamp duty paid date, Stamp duty status, Status, Current rent, Stamp duty due date, Handed back on, Created at, Updated at]}
  export of receipts:
    gives:
      headers: {enum: [Receipt number, Property code, Property name, Tenancy ID, Payment reference, Room number, Tenant, Date, Amount, Payment method, Reference, Voided on, Void reason, Status, Returned, Allocations, Unallocated, Created at, Updated at]}
  export of recurring-bills:
    gives:
      headers: {enum: [Recurring bill number, Property code, Property name, Payee, Description, Amount, Overhead, Category, Account, First date, Last date, Days to pay, Status, Bills from, Account name, Next date, Stopped because, Created at, Updated at]}
  export of renovations:
    gives:
      headers: {enum: [Renovation number, Property code, Property name, Title, Start date, End date, Budget, Description, Status, Completed on, Reason, Rooms, Spent, Committed, Remaining, Created at, Updated at]}
  export of rent-runs:
    gives:
      headers: {enum: [Run number, Tenancy ID, Payment reference, Room number, Tenant, Month, Count, Total, Bill count, Bill total, Finished, Status, Automatic, Late count, Passed over, Voided on, Void reason, Created at, Updated at]}
  export of rooms:
    gives:
      headers: {enum: [Room ID, Property code, Room type, Room number, Room condition, Original designation, Square feet, Description, Digital lock, Bed type, Last turnover date, Last cleaning date, Last inspection date, Asking rent, Amenities, Tenant, Tenancy start, Tenancy end, Monthly rent, Rolling, Property name, Tenancy ID, Occupancy, Occupancy status, Under renovation, Counted, Created at, Updated at]}
  export of services:
    gives:
      headers: {enum: [Service number, Property code, Property name, Room number, Vendor, Assignee, Title, Category, Every, Unit, First date, Last date, Time, Price per visit, Status, Makes visits from, Next date, Leased until, Upcoming visits, Created at, Updated at]}
  export of settlements:
    gives:
      headers: {enum: [Settlement number, Property code, Property name, Tenancy ID, Payment reference, Room number, Tenant, Date, Voided on, Void reason, Deposit cancelled, Deposit held, Balance, Deductions, Refund, Still owed, Status, Allocations, Created at, Updated at]}
  export of staff:
    gives:
      headers: {enum: [Staff ID, Email, Name, Role, Status, Link expires at, Has two factor, Created at, Updated at]}
  export of stock-movements:
    gives:
      headers: {enum: [Stock movement number, Supply, Property code, Property name, Delivery, Date, Kind, Quantity, Notes, Stock after it, Created at, Updated at]}
  export of supplies:
    gives:
      headers: {enum: [Supply number, Name, Unit, Reorder level, Notes, In stock, On order, Low, Created at, Updated at]}
  export of tasks:
    gives:
      headers: {enum: [Task number, About, Property code, Property name, Room number, Assignee, Title, Description, Due date, Entity type, Status, Completed on, Tenant request, Erased, Created at, Updated at]}
  export of templates:
    gives:
      headers: {enum: [Template number, Name, Document type, Text, Made for, Created at, Updated at]}
  export of tenancies:
    gives:
      headers: {enum: [Tenancy ID, Property code, Room number, Tenant full name, Tenant email, Co-tenant emails, Start date, End date, Rolling, Term (months), Monthly rent, Billing cycle, Period start day, Bill from, Payment day, Payment method, Occupants, Utilities included, Utility cap, Minor repair cap, Furniture included, Furnishing status, Renewal option, Renewal months, Renewal date, Security deposit, Deposit months, Deposit paid date, Refund amount, Refund date, Refund status, Refund notes, Termination allowed, Notice days, Penalty amount, Penalty type, Termination requested date, Termination approved date, Termination notes, Opening balance, Tenant relationship start, Tenant relationship end, Co-tenant relationship starts, Co-tenant relationship ends, Rent changes, Tenant ID number, Property name, Status, Payment reference, Balance, Deposit held, Account balance, Current rent, Renewal state, Offered rent, Move out date, Cancelled on, Cancellation reason, Created at, Updated at]}
  export of tenant-accounts:
    gives:
      headers: {enum: [Payment reference, Tenancy ID, Room number, Tenant, Property code, Property name, Former, Start date, End date, Balance, Deposit held]}
  export of tenant-vacancies:
    gives:
      headers: {enum: [Free from, Property code, Property name, Room type, Room number, Asking rent, Room ID, Occupancy status, Under renovation, Counted, Availability, Held until, Leased until, Days vacant, Renewal state, Offered rent, Bookings, Being prepared, Lost rent basis, Lost per month, Lost so far]}
  export of tenants:
    gives:
      headers: {enum: [Contact ID, Title, First name, Last name, ID type, ID number, Day of birth, Month of birth, Year of birth, Email, Phone code, Phone, Street address, Floor, Unit, Postal code, Bank name, Account number, Account name, Bank code (BIC), Billing street address, Billing floor, Billing unit, Billing postal code, Billing city, Billing country, Company name, Company registration, Industry, Position, Agency name, Status, Gender, Nationality, Employment status, Employer first name, Employer last name, Employer email, Employer phone code, Employer phone, Student pass expiry, School name, School term, School email, Visa type, Visa number, Visa expiry, Visa verified, Credit check status, Credit check date, Credit check notes, Background check status, Background check date, Background check notes, Approved by, Approval date, Rejection reason, Screening notes, Alternate email, Alternate phone code, Alternate phone, Relationship, Alternate name, Type, Erased, Rooms, Alternate contacts, Created at, Updated at]}
  export of tickets:
    gives:
      headers: {enum: [Ticket number, Property code, Property name, Room number, Tenancy ID, Payment reference, Tenant, Assignee, Reported by, Title, Description, Category, Priority, Due date, May enter the room, Status, Waiting for, Resolution, Resolved on, Visible to tenant, Open work orders, Done work orders, Erased, Created at, Updated at]}
  export of vendors:
    gives:
      headers: {enum: [Contact ID, Title, First name, Last name, ID type, ID number, Day of birth, Month of birth, Year of birth, Email, Phone code, Phone, Street address, Floor, Unit, Postal code, Bank name, Account number, Account name, Bank code (BIC), Billing street address, Billing floor, Billing unit, Billing postal code, Billing city, Billing country, Company name, Company registration, Industry, Position, Agency name, Status, Contact type, Name, Type, Erased, Alternate email, Alternate phone code, Alternate phone, Relationship, Alternate contacts, Created at, Updated at]}
  import of assets:
    takes:
      headers: {enum: [name, property_code, room_number, category, owner, condition, purchase_date, cost, serial_number, warranty_end, notes, quantity]}
  import of charges:
    takes:
      headers: {enum: [property_code, room_number, tenancy_start_date, description, amount, frequency, start_date, end_date]}
  import of landlords:
    takes:
      headers: {enum: [contact_first_name, contact_title, contact_last_name, contact_id_type, contact_id_number, contact_birth_day, contact_birth_month, contact_birth_year, personal_email, personal_phone_code, personal_phone, personal_street_address, personal_floor_number, personal_unit_number, personal_postal_code, banking_bank_name, banking_account_number, banking_account_name, banking_bic, billing_street_address, billing_floor_number, billing_unit_number, billing_postal_code, billing_city, billing_country, company_name, company_registration, company_industry, company_position, company_agency_name, system_status, alternate_email, alternate_phone_code, alternate_phone, alternate_relationship, alternate_name]}
  import of properties:
    takes:
      headers: {enum: [property_code, property_name, property_type, start_date, end_date, monthly_rent, operational_status, property_floor_number, property_unit_number, property_block_number, property_street_address, property_postal_code, property_district, property_notes, specs_total_sqft, specs_total_bedrooms, specs_total_cmr, specs_total_mbr, specs_total_stu, specs_higher_cap_registered, acquisition_source, acquisition_viewing_date, acquisition_keys_received_date, term, bill_from, payment_day, payment_method, goodfaith_deposit, security_deposit, deposit_months, deposit_paid_date, renewal_option, renewal_months, utilities_included, renovation_allowed, furniture_included, minor_repair_cap, furnishing_status, signed_date, stamp_duty_amount, stamp_duty_paid_date, stamp_duty_status, landlord_name, landlord_email, co_landlord_emails, agent_name, agent_email, rent_changes]}
  import of rent-roll:
    takes:
      headers: {enum: [property_name, property_unit_number, property_street_address, property_postal_code, landlord_name, landlord_email, landlord_phone, landlord_start_date, landlord_end_date, landlord_monthly_rent, landlord_security_deposit, room_type, room_number, tenant_name, tenant_id_number, tenant_email, tenant_phone, tenant_start_date, tenant_end_date, tenant_monthly_rent, tenant_security_deposit, opening_balance, remarks]}
  import of rooms:
    takes:
      headers: {enum: [property_code, room_type, room_number, room_condition, room_original, room_sqft, room_description, digital_lock, furniture_bed_type, maintenance_last_turnover_date, maintenance_last_cleaning_date, maintenance_last_inspection_date, asking_rent, amenities]}
  import of tenancies:
    takes:
      headers: {enum: [property_code, room_number, start_date, end_date, monthly_rent, tenant_name, tenant_email, co_tenant_emails, rolling, term, billing_cycle, period_start_day, bill_from, payment_day, payment_method, occupants_number, utilities_included, utility_cap, minor_repair_cap, furniture_included, furnishing_status, renewal_option, renewal_months, renewal_date, security_deposit, deposit_months, deposit_paid_date, deposit_refund_amount, deposit_refund_date, deposit_refund_status, deposit_refund_notes, termination_allowed, termination_notice_days, termination_penalty_amount, termination_penalty_type, termination_requested_date, termination_approved_date, termination_notes, opening_balance, tenant_relationship_start, tenant_relationship_end, co_tenant_relationship_starts, co_tenant_relationship_ends, rent_changes]}
  import of tenants:
    takes:
      headers: {enum: [contact_first_name, contact_title, contact_last_name, contact_id_type, contact_id_number, contact_birth_day, contact_birth_month, contact_birth_year, personal_email, personal_phone_code, personal_phone, personal_street_address, personal_floor_number, personal_unit_number, personal_postal_code, banking_bank_name, banking_account_number, banking_account_name, banking_bic, billing_street_address, billing_floor_number, billing_unit_number, billing_postal_code, billing_city, billing_country, company_name, company_registration, company_industry, company_position, company_agency_name, system_status, personal_gender, personal_nationality, employment_status, employer_first_name, employer_last_name, employer_email, employer_phone_code, employer_phone, student_pass_expiry_date, student_school_name, student_school_term, student_school_email, visa_type, visa_number, visa_expiry_date, visa_verified, credit_check_status, credit_check_date, credit_check_notes, background_check_status, background_check_date, background_check_notes, approved_by, approved_date, rejection_reason, screening_notes, alternate_email, alternate_phone_code, alternate_phone, alternate_relationship, alternate_name]}
  report aged-arrears:
    gives:
      headers: {enum: [Property code, Property name, Room number, Tenancy, Tenant name, Not yet due, Days 1 to 30, Days 31 to 60, Days 61 to 90, Days over 90, Credit, Balance]}
  report aged-arrears-by-account:
    gives:
      headers: {enum: [Property code, Property name, Room number, Tenancy, Tenant name, Not yet due, Days 1 to 30, Days 31 to 60, Days 61 to 90, Days over 90, Credit, Balance]}
  report balance-sheet:
    gives:
      headers: {enum: [Account name, Account, Amount]}
  report billed:
    gives:
      headers: {enum: [Invoice number, Date, Kind, Property code, Property name, Room number, Tenancy, Tenant name, Invoiced, Credited, Billed]}
  report collected:
    gives:
      headers: {enum: [Receipt number, Date, Payment method, Property code, Property name, Room number, Tenancy, Tenant name, Collected]}
  report deposits-held:
    gives:
      headers: {enum: [Property code, Property name, Room number, Tenancy, Tenant name, End date, Security deposit, Deposit held]}
  report journal:
    gives:
      headers: {enum: [Date, Source, Reference, Entry, Line, Kind, Property code, Property name, Account, Account name, Debit, Credit, Description, Deferred from]}
  report landlord-deposits:
    gives:
      headers: {enum: [Landlord name, Property code, Property name, Lease, Lodged, Due back]}
  report occupancy:
    gives:
      headers: {enum: [Property code, Property name, Rooms, Available days, Let days, Occupancy percent]}
  report profit-and-loss:
    gives:
      headers: {enum: [Account name, Account, Amount]}
  report property-margin:
    gives:
      headers: {enum: [Property code, Property name, Income, Costs, Margin]}
  report rent-roll:
    gives:
      headers: {enum: [Property code, Property name, Room number, Tenancy, Tenant name, Start date, End date, Monthly rent, Rent billed, Received, Balance, Account balance, Cancelled on]}
  report trial-balance:
    gives:
      headers: {enum: [Account, Account name, Account type, Rank, Opening, Debits, Credits, Closing]}
  report xero-bills:
    gives:
      headers: {enum: ['*ContactName', '*InvoiceNumber', '*InvoiceDate', '*DueDate', Description, '*Quantity', '*UnitAmount', '*AccountCode', '*TaxType', Currency]}
  report xero-invoices:
    gives:
      headers: {enum: ['*ContactName', EmailAddress, '*InvoiceNumber', Reference, '*InvoiceDate', '*DueDate', '*Description', '*Quantity', '*UnitAmount', '*AccountCode', '*TaxType', Currency]}
  report xero-journal:
    gives:
      headers: {enum: ['*Narration', '*Date', Description, '*AccountCode', '*TaxRate', '*Amount']}
  reporting.accounts:
    gives:
      code: {position: 1, type: text}
      is_built_in: {position: 7, type: boolean}
      name: {position: 2, type: text}
      rank: {position: 4, type: integer}
      status: {position: 5, type: text}
      type: {position: 3, type: text}
      xero_code: {position: 6, type: text}
  reporting.adjustments:
    gives:
      amount: {position: 8, type: 'numeric(12,2)'}
      bill_id: {position: 13, type: uuid}
      date: {position: 7, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      kind: {position: 5, type: text}
      outstanding: {position: 9, type: 'numeric(12,2)'}
      property_id: {position: 3, type: uuid}
      status: {position: 6, type: text}
      system_created_at: {position: 11, type: timestamp with time zone}
      system_updated_at: {position: 12, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
      voided_on: {position: 10, type: date}
  reporting.aged_arrears():
    gives:
      balance: {position: 14, type: numeric}
      credit: {position: 13, type: numeric}
      days_1_30: {position: 9, type: numeric}
      days_31_60: {position: 10, type: numeric}
      days_61_90: {position: 11, type: numeric}
      days_over_90: {position: 12, type: numeric}
      not_yet_due: {position: 8, type: numeric}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
      room_number: {position: 4, type: text}
      tenancy: {position: 6, type: text}
      tenancy_id: {position: 5, type: uuid}
      tenant_name: {position: 7, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.aged_arrears_by_account():
    gives:
      balance: {position: 14, type: numeric}
      credit: {position: 13, type: numeric}
      days_1_30: {position: 9, type: numeric}
      days_31_60: {position: 10, type: numeric}
      days_61_90: {position: 11, type: numeric}
      days_over_90: {position: 12, type: numeric}
      not_yet_due: {position: 8, type: numeric}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
      room_number: {position: 4, type: text}
      tenancy: {position: 6, type: text}
      tenancy_id: {position: 5, type: uuid}
      tenant_name: {position: 7, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.assets:
    gives:
      category: {position: 6, type: text}
      condition: {position: 10, type: text}
      cost: {position: 12, type: 'numeric(12,2)'}
      delivery_id: {position: 20, type: uuid}
      display_id: {position: 2, type: text}
      disposed_on: {position: 17, type: date}
      id: {position: 1, type: uuid}
      name: {position: 5, type: text}
      notes: {position: 15, type: text}
      owner: {position: 9, type: text}
      procurement_id: {position: 19, type: uuid}
      property_id: {position: 7, type: uuid}
      purchase_date: {position: 11, type: date}
      reason: {position: 18, type: text}
      room_id: {position: 8, type: uuid}
      serial_number: {position: 13, type: text}
      status: {position: 16, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      warranty_end: {position: 14, type: date}
  reporting.balance_sheet():
    gives:
      account: {position: 1, type: text}
      account_name: {position: 2, type: text}
      account_type: {position: 3, type: text}
      amount: {position: 5, type: numeric}
      bank_account_id: {position: 6, type: uuid}
      rank: {position: 4, type: integer}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.bank_accounts:
    gives:
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_archived: {position: 6, type: boolean}
      is_cash: {position: 5, type: boolean}
      is_main: {position: 4, type: boolean}
      name: {position: 3, type: text}
      opening_balance: {position: 8, type: 'numeric(12,2)'}
      opening_date: {position: 7, type: date}
      system_created_at: {position: 9, type: timestamp with time zone}
      system_updated_at: {position: 10, type: timestamp with time zone}
  reporting.bank_lines:
    gives:
      amount: {position: 4, type: 'numeric(12,2)'}
      date: {position: 3, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      status: {position: 6, type: text}
      unmatched: {position: 5, type: 'numeric(12,2)'}
  reporting.bank_reconciliation():
    gives:
      bank_account_id: {position: 1, type: uuid}
      book_balance: {position: 6, type: numeric}
      explained: {position: 4, type: numeric}
      statement_balance: {position: 3, type: numeric}
      statement_date: {position: 2, type: date}
      unexplained: {position: 5, type: numeric}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.bank_reconciliation_items():
    gives:
      amount: {position: 6, type: numeric}
      bank_account_id: {position: 1, type: uuid}
      date: {position: 5, type: date}
      kind: {position: 2, type: text}
      record_id: {position: 3, type: uuid}
      reference: {position: 4, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.bank_rules:
    gives:
      account: {position: 6, type: text}
      bank_account_id: {position: 8, type: uuid}
      direction: {position: 5, type: text}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      property_id: {position: 7, type: uuid}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
  reporting.billed():
    gives:
      billed: {position: 14, type: numeric}
      credited: {position: 13, type: numeric}
      date: {position: 3, type: date}
      invoice_id: {position: 1, type: uuid}
      invoice_number: {position: 2, type: text}
      invoiced: {position: 12, type: numeric}
      kind: {position: 4, type: text}
      property_code: {position: 6, type: text}
      property_id: {position: 5, type: uuid}
      property_name: {position: 7, type: text}
      room_number: {position: 8, type: text}
      tenancy: {position: 10, type: text}
      tenancy_id: {position: 9, type: uuid}
      tenant_name: {position: 11, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.bills:
    gives:
      account: {position: 24, type: text}
      amount: {position: 15, type: 'numeric(12,2)'}
      category: {position: 7, type: text}
      credited: {position: 16, type: 'numeric(12,2)'}
      date: {position: 11, type: date}
      description: {position: 9, type: text}
      display_id: {position: 2, type: text}
      due_date: {position: 12, type: date}
      id: {position: 1, type: uuid}
      landlord_share: {position: 22, type: 'numeric(12,2)'}
      landlord_share_waiting: {position: 23, type: 'numeric(12,2)'}
      lease_id: {position: 5, type: uuid}
      month: {position: 10, type: text}
      outstanding: {position: 17, type: 'numeric(12,2)'}
      overhead: {position: 25, type: boolean}
      payee_id: {position: 4, type: uuid}
      period_end: {position: 14, type: date}
      period_start: {position: 13, type: date}
      procurement_id: {position: 28, type: uuid}
      property_id: {position: 3, type: uuid}
      recurring_bill_id: {position: 26, type: uuid}
      renovation_id: {position: 27, type: uuid}
      set_off: {position: 21, type: 'numeric(12,2)'}
      status: {position: 8, type: text}
      system_created_at: {position: 19, type: timestamp with time zone}
      system_updated_at: {position: 20, type: timestamp with time zone}
      tenancy_id: {position: 6, type: uuid}
      voided_on: {position: 18, type: date}
  reporting.booking_fees:
    gives:
      amount: {position: 8, type: 'numeric(12,2)'}
      bank_account_id: {position: 13, type: uuid}
      bill_id: {position: 12, type: uuid}
      date: {position: 6, type: date}
      display_id: {position: 2, type: text}
      enquiry_id: {position: 4, type: uuid}
      forfeited: {position: 11, type: 'numeric(12,2)'}
      id: {position: 1, type: uuid}
      payment_method: {position: 7, type: text}
      property_id: {position: 3, type: uuid}
      refunded: {position: 10, type: 'numeric(12,2)'}
      status: {position: 5, type: text}
      system_created_at: {position: 15, type: timestamp with time zone}
      system_updated_at: {position: 16, type: timestamp with time zone}
      tenancy_id: {position: 9, type: uuid}
      voided_on: {position: 14, type: date}
  reporting.charges:
    gives:
      amount: {position: 7, type: 'numeric(12,2)'}
      bill_id: {position: 12, type: uuid}
      description: {position: 6, type: text}
      display_id: {position: 2, type: text}
      end_date: {position: 10, type: date}
      frequency: {position: 8, type: text}
      id: {position: 1, type: uuid}
      property_id: {position: 11, type: uuid}
      start_date: {position: 9, type: date}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 5, type: uuid}
  reporting.collected():
    gives:
      collected: {position: 12, type: numeric}
      date: {position: 3, type: date}
      payment_method: {position: 4, type: text}
      property_code: {position: 6, type: text}
      property_id: {position: 5, type: uuid}
      property_name: {position: 7, type: text}
      receipt_id: {position: 1, type: uuid}
      receipt_number: {position: 2, type: text}
      room_number: {position: 8, type: text}
      tenancy: {position: 10, type: text}
      tenancy_id: {position: 9, type: uuid}
      tenant_name: {position: 11, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.comments:
    gives:
      author_id: {position: 5, type: uuid}
      display_id: {position: 2, type: text}
      entity_id: {position: 4, type: uuid}
      entity_type: {position: 3, type: text}
      id: {position: 1, type: uuid}
      system_created_at: {position: 8, type: timestamp with time zone}
      system_updated_at: {position: 9, type: timestamp with time zone}
      visible_to_tenant: {position: 7, type: boolean}
      written_at: {position: 6, type: timestamp with time zone}
  reporting.commissions:
    gives:
      agent_id: {position: 5, type: uuid}
      amount: {position: 9, type: 'numeric(12,2)'}
      bill_id: {position: 6, type: uuid}
      date: {position: 8, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      property_id: {position: 3, type: uuid}
      status: {position: 7, type: text}
      system_created_at: {position: 10, type: timestamp with time zone}
      system_updated_at: {position: 11, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
  reporting.contacts:
    gives:
      company_agency_name: {position: 11, type: text}
      company_name: {position: 10, type: text}
      contact_type: {position: 3, type: text}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      name: {position: 5, type: text}
      personal_email: {position: 7, type: text}
      personal_phone: {position: 9, type: text}
      personal_phone_code: {position: 8, type: text}
      student_pass_expiry_date: {position: 14, type: date}
      system_created_at: {position: 15, type: timestamp with time zone}
      system_status: {position: 6, type: text}
      system_updated_at: {position: 16, type: timestamp with time zone}
      type: {position: 4, type: text}
      visa_expiry_date: {position: 13, type: date}
      visa_type: {position: 12, type: text}
  reporting.cost_centres:
    gives:
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_company: {position: 5, type: boolean}
      property_code: {position: 3, type: text}
      property_name: {position: 4, type: text}
  reporting.deliveries:
    gives:
      amount: {position: 9, type: 'numeric(12,2)'}
      bill_id: {position: 10, type: uuid}
      date: {position: 7, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      procurement_id: {position: 5, type: uuid}
      property_id: {position: 6, type: uuid}
      reason: {position: 13, type: text}
      reference: {position: 8, type: text}
      status: {position: 11, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      voided_on: {position: 12, type: date}
  reporting.deposits_held():
    gives:
      deposit_held: {position: 10, type: numeric}
      end_date: {position: 8, type: date}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
      room_number: {position: 4, type: text}
      security_deposit: {position: 9, type: numeric}
      tenancy: {position: 6, type: text}
      tenancy_id: {position: 5, type: uuid}
      tenant_name: {position: 7, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.documents:
    gives:
      display_id: {position: 2, type: text}
      document_type: {position: 3, type: text}
      entity_id: {position: 7, type: uuid}
      entity_type: {position: 6, type: text}
      id: {position: 1, type: uuid}
      processing_status: {position: 5, type: text}
      signing_status: {position: 4, type: text}
      system_created_at: {position: 8, type: timestamp with time zone}
      system_updated_at: {position: 9, type: timestamp with time zone}
  reporting.enquiries:
    gives:
      agreed_rent: {position: 15, type: 'numeric(12,2)'}
      assignee_id: {position: 10, type: uuid}
      budget: {position: 6, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      hold_until: {position: 14, type: date}
      id: {position: 1, type: uuid}
      move_in_date: {position: 7, type: date}
      move_out_date: {position: 8, type: date}
      room_id: {position: 9, type: uuid}
      source: {position: 5, type: text}
      status: {position: 11, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 16, type: uuid}
      viewing_date: {position: 12, type: date}
      viewing_time: {position: 13, type: text}
  reporting.hand_backs:
    gives:
      bill_id: {position: 6, type: uuid}
      date: {position: 8, type: date}
      deducted: {position: 12, type: 'numeric(12,2)'}
      deposit_cancelled: {position: 11, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      due_date: {position: 9, type: date}
      due_to_us: {position: 13, type: 'numeric(12,2)'}
      id: {position: 1, type: uuid}
      landlord_id: {position: 5, type: uuid}
      lease_id: {position: 4, type: uuid}
      lodged: {position: 10, type: 'numeric(12,2)'}
      outstanding: {position: 15, type: 'numeric(12,2)'}
      property_id: {position: 3, type: uuid}
      status: {position: 7, type: text}
      system_created_at: {position: 17, type: timestamp with time zone}
      system_updated_at: {position: 18, type: timestamp with time zone}
      to_pay: {position: 14, type: 'numeric(12,2)'}
      voided_on: {position: 16, type: date}
  reporting.inspection_items:
    gives:
      amount: {position: 7, type: 'numeric(12,2)'}
      area: {position: 10, type: text}
      asset_id: {position: 9, type: uuid}
      checked: {position: 12, type: boolean}
      condition: {position: 11, type: text}
      deducted: {position: 15, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      inspection_id: {position: 5, type: uuid}
      move_in_item_id: {position: 13, type: uuid}
      name: {position: 6, type: text}
      property_id: {position: 8, type: uuid}
      settlement_id: {position: 14, type: uuid}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
  reporting.inspections:
    gives:
      assignee_id: {position: 8, type: uuid}
      completed_on: {position: 13, type: date}
      date: {position: 7, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      kind: {position: 6, type: text}
      property_id: {position: 9, type: uuid}
      room_id: {position: 10, type: uuid}
      status: {position: 12, type: text}
      stay_id: {position: 11, type: uuid}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 5, type: uuid}
  reporting.invoice_lines:
    gives:
      amount: {position: 7, type: 'numeric(12,2)'}
      description: {position: 4, type: text}
      invoice_id: {position: 1, type: uuid}
      kind: {position: 3, type: text}
      line: {position: 2, type: integer}
      period_end: {position: 6, type: date}
      period_start: {position: 5, type: date}
  reporting.invoices:
    gives:
      bill_id: {position: 6, type: uuid}
      credited: {position: 13, type: 'numeric(12,2)'}
      date: {position: 10, type: date}
      display_id: {position: 2, type: text}
      due_date: {position: 11, type: date}
      id: {position: 1, type: uuid}
      kind: {position: 7, type: text}
      month: {position: 9, type: text}
      outstanding: {position: 14, type: 'numeric(12,2)'}
      property_id: {position: 3, type: uuid}
      status: {position: 8, type: text}
      system_created_at: {position: 16, type: timestamp with time zone}
      system_updated_at: {position: 17, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
      tenant_id: {position: 5, type: uuid}
      total: {position: 12, type: 'numeric(12,2)'}
      voided_on: {position: 15, type: date}
  reporting.journal:
    gives:
      account: {position: 10, type: text}
      account_type: {position: 11, type: text}
      amount: {position: 12, type: 'numeric(12,2)'}
      bank_account_id: {position: 18, type: uuid}
      date: {position: 8, type: date}
      debt_id: {position: 15, type: uuid}
      deferred_from: {position: 17, type: text}
      description: {position: 16, type: text}
      entry: {position: 4, type: integer}
      is_reversal: {position: 7, type: boolean}
      kind: {position: 6, type: text}
      line: {position: 5, type: integer}
      month: {position: 9, type: text}
      property_id: {position: 13, type: uuid}
      source: {position: 1, type: text}
      source_display_id: {position: 3, type: text}
      source_id: {position: 2, type: uuid}
      tenancy_id: {position: 14, type: uuid}
  reporting.journal_of():
    gives:
      account: {position: 11, type: text}
      account_name: {position: 12, type: text}
      credit: {position: 14, type: numeric}
      date: {position: 1, type: date}
      debit: {position: 13, type: numeric}
      deferred_from: {position: 16, type: text}
      description: {position: 15, type: text}
      entry: {position: 5, type: integer}
      kind: {position: 7, type: text}
      line: {position: 6, type: integer}
      property_code: {position: 9, type: text}
      property_id: {position: 8, type: uuid}
      property_name: {position: 10, type: text}
      reference: {position: 4, type: text}
      source: {position: 2, type: text}
      source_id: {position: 3, type: uuid}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.landlord_deposits():
    gives:
      due_back: {position: 10, type: numeric}
      hand_back_id: {position: 8, type: uuid}
      landlord_id: {position: 1, type: uuid}
      landlord_name: {position: 2, type: text}
      lease: {position: 7, type: text}
      lease_id: {position: 6, type: uuid}
      lodged: {position: 9, type: numeric}
      property_code: {position: 4, type: text}
      property_id: {position: 3, type: uuid}
      property_name: {position: 5, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.landlord_receipts:
    gives:
      amount: {position: 11, type: 'numeric(12,2)'}
      bank_account_id: {position: 12, type: uuid}
      date: {position: 9, type: date}
      debt_id: {position: 7, type: uuid}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_returned: {position: 13, type: boolean}
      kind: {position: 6, type: text}
      landlord_id: {position: 5, type: uuid}
      lease_id: {position: 4, type: uuid}
      payment_method: {position: 10, type: text}
      property_id: {position: 3, type: uuid}
      status: {position: 8, type: text}
      system_created_at: {position: 15, type: timestamp with time zone}
      system_updated_at: {position: 16, type: timestamp with time zone}
      voided_on: {position: 14, type: date}
  reporting.late_fees:
    gives:
      amount: {position: 11, type: 'numeric(12,2)'}
      charged: {position: 12, type: 'numeric(12,2)'}
      date: {position: 9, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      invoice_id: {position: 6, type: uuid}
      month: {position: 8, type: text}
      outstanding: {position: 13, type: 'numeric(12,2)'}
      overdue_rent: {position: 10, type: 'numeric(12,2)'}
      property_id: {position: 3, type: uuid}
      rent_invoice_id: {position: 5, type: uuid}
      status: {position: 7, type: text}
      system_created_at: {position: 15, type: timestamp with time zone}
      system_updated_at: {position: 16, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
      waived_on: {position: 14, type: date}
  reporting.maintenance:
    gives:
      asset_id: {position: 25, type: uuid}
      assignee_id: {position: 10, type: uuid}
      bill_id: {position: 23, type: uuid}
      category: {position: 8, type: text}
      completed_on: {position: 14, type: date}
      cost: {position: 20, type: 'numeric(12,2)'}
      costed_on: {position: 19, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      inspection_id: {position: 27, type: uuid}
      inspection_item_id: {position: 28, type: uuid}
      invoice_id: {position: 24, type: uuid}
      landlord_share: {position: 22, type: 'numeric(12,2)'}
      price: {position: 17, type: 'numeric(12,2)'}
      property_id: {position: 5, type: uuid}
      renovation_id: {position: 26, type: uuid}
      room_id: {position: 6, type: uuid}
      scheduled_date: {position: 11, type: date}
      scheduled_time: {position: 12, type: text}
      service_id: {position: 15, type: uuid}
      status: {position: 13, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenant_share: {position: 21, type: 'numeric(12,2)'}
      ticket_id: {position: 7, type: uuid}
      vendor_id: {position: 9, type: uuid}
      visit_date: {position: 16, type: date}
      withdrawn: {position: 18, type: boolean}
  reporting.messages:
    gives:
      batch_id: {position: 13, type: uuid}
      channel: {position: 6, type: text}
      display_id: {position: 2, type: text}
      entity_id: {position: 10, type: uuid}
      entity_type: {position: 9, type: text}
      id: {position: 1, type: uuid}
      kind: {position: 5, type: text}
      property_id: {position: 12, type: uuid}
      recipient_id: {position: 8, type: uuid}
      status: {position: 7, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 11, type: uuid}
  reporting.months:
    gives:
      changed_at: {position: 6, type: timestamp with time zone}
      changed_by: {position: 7, type: text}
      costs: {position: 4, type: 'numeric(12,2)'}
      income: {position: 3, type: 'numeric(12,2)'}
      month: {position: 1, type: text}
      profit: {position: 5, type: 'numeric(12,2)'}
      reason: {position: 8, type: text}
      status: {position: 2, type: text}
  reporting.occupancy():
    gives:
      available_days: {position: 5, type: integer}
      let_days: {position: 6, type: integer}
      occupancy_percent: {position: 7, type: numeric}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
      rooms: {position: 4, type: integer}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.payment_batch_bills:
    gives:
      amount: {position: 5, type: 'numeric(12,2)'}
      batch_id: {position: 1, type: uuid}
      bill_id: {position: 2, type: uuid}
      payee_id: {position: 3, type: uuid}
      payment_id: {position: 4, type: uuid}
  reporting.payment_batches:
    gives:
      approved_on: {position: 6, type: date}
      date: {position: 4, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      paid_on: {position: 7, type: date}
      status: {position: 3, type: text}
      system_created_at: {position: 8, type: timestamp with time zone}
      system_updated_at: {position: 9, type: timestamp with time zone}
      total: {position: 5, type: numeric}
  reporting.payment_promises:
    gives:
      date: {position: 6, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 5, type: uuid}
  reporting.payments:
    gives:
      amount: {position: 8, type: 'numeric(12,2)'}
      bank_account_id: {position: 13, type: uuid}
      bill_id: {position: 4, type: uuid}
      date: {position: 6, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_returned: {position: 12, type: boolean}
      payment_method: {position: 7, type: text}
      property_id: {position: 3, type: uuid}
      status: {position: 5, type: text}
      system_created_at: {position: 10, type: timestamp with time zone}
      system_updated_at: {position: 11, type: timestamp with time zone}
      voided_on: {position: 9, type: date}
  reporting.procurement_lines:
    gives:
      amount: {position: 9, type: 'numeric(12,2)'}
      description: {position: 4, type: text}
      kind: {position: 3, type: text}
      line: {position: 2, type: integer}
      procurement_id: {position: 1, type: uuid}
      quantity: {position: 6, type: integer}
      received: {position: 7, type: integer}
      supply_id: {position: 5, type: uuid}
      unit_price: {position: 8, type: 'numeric(12,2)'}
  reporting.procurements:
    gives:
      approved_on: {position: 7, type: date}
      committed: {position: 11, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      expected_date: {position: 8, type: date}
      id: {position: 1, type: uuid}
      property_id: {position: 4, type: uuid}
      received_total: {position: 10, type: 'numeric(12,2)'}
      renovation_id: {position: 5, type: uuid}
      status: {position: 6, type: text}
      system_created_at: {position: 12, type: timestamp with time zone}
      system_updated_at: {position: 13, type: timestamp with time zone}
      total: {position: 9, type: 'numeric(12,2)'}
      vendor_id: {position: 3, type: uuid}
  reporting.profit_and_loss():
    gives:
      account: {position: 1, type: text}
      account_name: {position: 2, type: text}
      account_type: {position: 3, type: text}
      amount: {position: 5, type: numeric}
      overheads: {position: 6, type: numeric}
      rank: {position: 4, type: integer}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.profit_and_loss_between():
    gives:
      account: {position: 1, type: text}
      account_name: {position: 2, type: text}
      account_type: {position: 3, type: text}
      amount: {position: 5, type: numeric}
      overheads: {position: 6, type: numeric}
      rank: {position: 4, type: integer}
    takes:
      for_property: {position: 3, required: true, type: uuid}
      from_month: {position: 1, required: true, type: text}
      to_month: {position: 2, required: true, type: text}
  reporting.properties:
    gives:
      acquisition_agent_id: {position: 17, type: uuid}
      acquisition_keys_received_date: {position: 18, type: date}
      acquisition_source: {position: 16, type: text}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      operational_status: {position: 6, type: text}
      property_block_number: {position: 7, type: text}
      property_code: {position: 3, type: text}
      property_district: {position: 12, type: text}
      property_floor_number: {position: 9, type: text}
      property_name: {position: 4, type: text}
      property_postal_code: {position: 11, type: text}
      property_street_address: {position: 8, type: text}
      property_type: {position: 5, type: text}
      property_unit_number: {position: 10, type: text}
      specs_total_bedrooms: {position: 14, type: integer}
      specs_total_sqft: {position: 13, type: numeric}
      system_created_at: {position: 19, type: timestamp with time zone}
      system_updated_at: {position: 20, type: timestamp with time zone}
      total_rooms: {position: 15, type: integer}
  reporting.property_landlords:
    gives:
      landlord_id: {position: 2, type: uuid}
      main_landlord: {position: 3, type: boolean}
      property_id: {position: 1, type: uuid}
      relationship_end_date: {position: 5, type: date}
      relationship_start_date: {position: 4, type: date}
  reporting.property_leases:
    gives:
      deposit_paid_date: {position: 21, type: date}
      display_id: {position: 2, type: text}
      end_date: {position: 6, type: date}
      goodfaith_deposit: {position: 10, type: 'numeric(12,2)'}
      handed_back_on: {position: 22, type: date}
      id: {position: 1, type: uuid}
      minor_repair_cap: {position: 20, type: 'numeric(12,2)'}
      monthly_rent: {position: 8, type: 'numeric(12,2)'}
      payment_day: {position: 9, type: integer}
      property_id: {position: 3, type: uuid}
      renewal_option: {position: 12, type: text}
      security_deposit: {position: 11, type: 'numeric(12,2)'}
      signed_date: {position: 13, type: date}
      stamp_duty_amount: {position: 14, type: 'numeric(12,2)'}
      stamp_duty_due_date: {position: 16, type: date}
      stamp_duty_paid_date: {position: 17, type: date}
      stamp_duty_status: {position: 15, type: text}
      start_date: {position: 5, type: date}
      starting_rent: {position: 23, type: 'numeric(12,2)'}
      status: {position: 4, type: text}
      system_created_at: {position: 18, type: timestamp with time zone}
      system_updated_at: {position: 19, type: timestamp with time zone}
      term: {position: 7, type: integer}
  reporting.property_margin():
    gives:
      costs: {position: 5, type: numeric}
      income: {position: 4, type: numeric}
      margin: {position: 6, type: numeric}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.receipts:
    gives:
      amount: {position: 8, type: 'numeric(12,2)'}
      bank_account_id: {position: 14, type: uuid}
      date: {position: 6, type: date}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_returned: {position: 13, type: boolean}
      payment_method: {position: 7, type: text}
      property_id: {position: 3, type: uuid}
      status: {position: 5, type: text}
      system_created_at: {position: 11, type: timestamp with time zone}
      system_updated_at: {position: 12, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
      unallocated: {position: 9, type: 'numeric(12,2)'}
      voided_on: {position: 10, type: date}
  reporting.recurring_bills:
    gives:
      account: {position: 10, type: text}
      amount: {position: 6, type: 'numeric(12,2)'}
      bills_from: {position: 16, type: date}
      category: {position: 9, type: text}
      days_to_pay: {position: 14, type: integer}
      description: {position: 5, type: text}
      display_id: {position: 2, type: text}
      first_date: {position: 12, type: date}
      id: {position: 1, type: uuid}
      last_date: {position: 13, type: date}
      overhead: {position: 8, type: boolean}
      payee_id: {position: 11, type: uuid}
      property_id: {position: 7, type: uuid}
      status: {position: 15, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
  reporting.renovations:
    gives:
      budget: {position: 9, type: 'numeric(12,2)'}
      committed: {position: 11, type: 'numeric(12,2)'}
      completed_on: {position: 8, type: date}
      display_id: {position: 2, type: text}
      end_date: {position: 7, type: date}
      id: {position: 1, type: uuid}
      property_id: {position: 3, type: uuid}
      remaining: {position: 12, type: 'numeric(12,2)'}
      spent: {position: 10, type: 'numeric(12,2)'}
      start_date: {position: 6, type: date}
      status: {position: 5, type: text}
      system_created_at: {position: 13, type: timestamp with time zone}
      system_updated_at: {position: 14, type: timestamp with time zone}
      title: {position: 4, type: text}
  reporting.rent_changes:
    gives:
      from_date: {position: 4, type: date}
      lease_id: {position: 2, type: uuid}
      monthly_rent: {position: 5, type: 'numeric(12,2)'}
      previous_rent: {position: 6, type: 'numeric(12,2)'}
      property_id: {position: 3, type: uuid}
      tenancy_id: {position: 1, type: uuid}
  reporting.rent_roll():
    gives:
      account_balance: {position: 14, type: numeric}
      balance: {position: 13, type: numeric}
      cancelled_on: {position: 15, type: date}
      end_date: {position: 9, type: date}
      monthly_rent: {position: 10, type: numeric}
      property_code: {position: 2, type: text}
      property_id: {position: 1, type: uuid}
      property_name: {position: 3, type: text}
      received: {position: 12, type: numeric}
      rent_billed: {position: 11, type: numeric}
      room_number: {position: 4, type: text}
      start_date: {position: 8, type: date}
      tenancy: {position: 6, type: text}
      tenancy_id: {position: 5, type: uuid}
      tenant_name: {position: 7, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.rooms:
    gives:
      amenities: {position: 18, type: text}
      asking_rent: {position: 17, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      is_available: {position: 16, type: boolean}
      is_let: {position: 15, type: boolean}
      maintenance_last_cleaning_date: {position: 10, type: date}
      maintenance_last_inspection_date: {position: 11, type: date}
      maintenance_last_turnover_date: {position: 9, type: date}
      occupancy: {position: 8, type: text}
      occupancy_status: {position: 14, type: text}
      property_id: {position: 3, type: uuid}
      room_condition: {position: 6, type: text}
      room_number: {position: 4, type: text}
      room_sqft: {position: 7, type: numeric}
      room_type: {position: 5, type: text}
      system_created_at: {position: 12, type: timestamp with time zone}
      system_updated_at: {position: 13, type: timestamp with time zone}
  reporting.rooms_on():
    gives:
      is_available: {position: 7, type: boolean}
      is_let: {position: 6, type: boolean}
      monthly_rent: {position: 4, type: numeric}
      occupancy_status: {position: 5, type: text}
      property_id: {position: 2, type: uuid}
      room_id: {position: 1, type: uuid}
      tenancy_id: {position: 3, type: uuid}
    takes:
      day: {position: 1, required: true, type: date}
  reporting.services:
    gives:
      assignee_id: {position: 15, type: uuid}
      category: {position: 8, type: text}
      display_id: {position: 2, type: text}
      every: {position: 9, type: integer}
      first_date: {position: 11, type: date}
      id: {position: 1, type: uuid}
      last_date: {position: 12, type: date}
      price: {position: 16, type: 'numeric(12,2)'}
      property_id: {position: 6, type: uuid}
      room_id: {position: 7, type: uuid}
      scheduled_time: {position: 13, type: text}
      status: {position: 17, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      title: {position: 5, type: text}
      unit: {position: 10, type: text}
      vendor_id: {position: 14, type: uuid}
      visits_from: {position: 18, type: date}
  reporting.settlements:
    gives:
      balance: {position: 11, type: 'numeric(12,2)'}
      bill_id: {position: 6, type: uuid}
      date: {position: 8, type: date}
      deducted: {position: 12, type: 'numeric(12,2)'}
      deposit_cancelled: {position: 9, type: 'numeric(12,2)'}
      deposit_held: {position: 10, type: 'numeric(12,2)'}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      invoice_id: {position: 5, type: uuid}
      property_id: {position: 3, type: uuid}
      refund: {position: 13, type: 'numeric(12,2)'}
      status: {position: 7, type: text}
      still_owed: {position: 14, type: 'numeric(12,2)'}
      system_created_at: {position: 16, type: timestamp with time zone}
      system_updated_at: {position: 17, type: timestamp with time zone}
      tenancy_id: {position: 4, type: uuid}
      voided_on: {position: 15, type: date}
  reporting.stock_movements:
    gives:
      date: {position: 6, type: date}
      delivery_id: {position: 11, type: uuid}
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      kind: {position: 7, type: text}
      notes: {position: 10, type: text}
      property_id: {position: 9, type: uuid}
      quantity: {position: 8, type: integer}
      supply_id: {position: 5, type: uuid}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
  reporting.supplies:
    gives:
      display_id: {position: 2, type: text}
      id: {position: 1, type: uuid}
      in_stock: {position: 6, type: numeric}
      name: {position: 3, type: text}
      on_order: {position: 7, type: numeric}
      reorder_level: {position: 5, type: integer}
      system_created_at: {position: 8, type: timestamp with time zone}
      system_updated_at: {position: 9, type: timestamp with time zone}
      unit: {position: 4, type: text}
  reporting.tasks:
    gives:
      assignee_id: {position: 6, type: uuid}
      completed_on: {position: 12, type: date}
      display_id: {position: 2, type: text}
      due_date: {position: 5, type: date}
      entity_id: {position: 8, type: uuid}
      entity_type: {position: 7, type: text}
      id: {position: 1, type: uuid}
      property_id: {position: 9, type: uuid}
      room_id: {position: 10, type: uuid}
      status: {position: 11, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenant_request: {position: 13, type: text}
  reporting.tenancies:
    gives:
      balance: {position: 22, type: 'numeric(12,2)'}
      billing_cycle: {position: 28, type: text}
      cancelled_on: {position: 24, type: date}
      deposit_held: {position: 23, type: 'numeric(12,2)'}
      deposit_paid_date: {position: 16, type: date}
      display_id: {position: 2, type: text}
      end_date: {position: 8, type: date}
      id: {position: 1, type: uuid}
      main_tenant_id: {position: 5, type: uuid}
      minor_repair_cap: {position: 25, type: 'numeric(12,2)'}
      monthly_rent: {position: 10, type: 'numeric(12,2)'}
      occupants_number: {position: 12, type: integer}
      offered_rent: {position: 30, type: 'numeric(12,2)'}
      payment_day: {position: 11, type: integer}
      payment_reference: {position: 21, type: text}
      property_id: {position: 3, type: uuid}
      renewal_option: {position: 17, type: text}
      renewal_state: {position: 29, type: text}
      renews_id: {position: 20, type: uuid}
      rolling: {position: 27, type: boolean}
      room_id: {position: 4, type: uuid}
      security_deposit: {position: 15, type: 'numeric(12,2)'}
      start_date: {position: 7, type: date}
      starting_rent: {position: 26, type: 'numeric(12,2)'}
      status: {position: 6, type: text}
      system_created_at: {position: 18, type: timestamp with time zone}
      system_updated_at: {position: 19, type: timestamp with time zone}
      term: {position: 9, type: integer}
      utilities_included: {position: 13, type: text}
      utility_cap: {position: 14, type: 'numeric(12,2)'}
  reporting.tenancy_tenants:
    gives:
      main_tenant: {position: 3, type: boolean}
      relationship_end_date: {position: 5, type: date}
      relationship_start_date: {position: 4, type: date}
      stay_end_date: {position: 8, type: date}
      stay_start_date: {position: 7, type: date}
      stay_status: {position: 6, type: text}
      tenancy_id: {position: 1, type: uuid}
      tenant_id: {position: 2, type: uuid}
  reporting.tickets:
    gives:
      assignee_id: {position: 11, type: uuid}
      category: {position: 8, type: text}
      display_id: {position: 2, type: text}
      due_date: {position: 10, type: date}
      id: {position: 1, type: uuid}
      may_enter: {position: 12, type: boolean}
      priority: {position: 9, type: text}
      property_id: {position: 5, type: uuid}
      resolved_on: {position: 14, type: date}
      room_id: {position: 6, type: uuid}
      status: {position: 13, type: text}
      system_created_at: {position: 3, type: timestamp with time zone}
      system_updated_at: {position: 4, type: timestamp with time zone}
      tenancy_id: {position: 7, type: uuid}
      visible_to_tenant: {position: 15, type: boolean}
  reporting.trial_balance():
    gives:
      account: {position: 1, type: text}
      account_name: {position: 2, type: text}
      account_type: {position: 3, type: text}
      closing: {position: 8, type: numeric}
      credits: {position: 7, type: numeric}
      debits: {position: 6, type: numeric}
      opening: {position: 5, type: numeric}
      rank: {position: 4, type: integer}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.xero_bills():
    gives:
      account_code: {position: 9, type: text}
      account_name: {position: 11, type: text}
      amount: {position: 8, type: numeric}
      bill_date: {position: 5, type: date}
      bill_id: {position: 2, type: uuid}
      bill_number: {position: 3, type: text}
      contact_name: {position: 4, type: text}
      description: {position: 7, type: text}
      due_date: {position: 6, type: date}
      file: {position: 1, type: integer}
      tax_type: {position: 10, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.xero_invoices():
    gives:
      account_code: {position: 12, type: text}
      account_name: {position: 14, type: text}
      amount: {position: 11, type: numeric}
      contact_name: {position: 5, type: text}
      description: {position: 10, type: text}
      due_date: {position: 9, type: date}
      email: {position: 6, type: text}
      file: {position: 1, type: integer}
      invoice_date: {position: 8, type: date}
      invoice_id: {position: 2, type: uuid}
      invoice_number: {position: 3, type: text}
      line: {position: 4, type: integer}
      payment_reference: {position: 7, type: text}
      tax_type: {position: 13, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  reporting.xero_journal():
    gives:
      account: {position: 5, type: text}
      account_code: {position: 7, type: text}
      account_name: {position: 9, type: text}
      amount: {position: 6, type: numeric}
      date: {position: 4, type: date}
      file: {position: 1, type: integer}
      kind: {position: 2, type: text}
      narration: {position: 3, type: text}
      tax_type: {position: 8, type: text}
    takes:
      for_month: {position: 1, required: true, type: text}
  roomledger backup:
    takes:
      argument 1: {required: true}
  roomledger help:
    takes: {}
  roomledger rebuild:
    takes: {}
  roomledger reporting-login:
    takes:
      --keep-open: {}
      --new-password: {}
  roomledger reset-password:
    takes:
      argument 1: {required: true}
  roomledger restore:
    takes:
      argument 1: {required: true}
  roomledger start:
    takes:
      --demo: {}
  roomledger verify:
    takes: {}
  roomledger version:
    takes: {}
  roomledger worker:
    takes: {}
  settings:
    takes:
      ADMIN_EMAIL: {}
      ADMIN_PASSWORD: {}
      BACKUP_DIR: {}
      BACKUP_KEEP: {}
      DATABASE_URL: {}
      DATA_DIR: {}
      EVENTSTORE_URL: {}
      HOST: {}
      LOG_LEVEL: {}
      MAIL_FROM: {}
      METRICS_TOKEN: {}
      PORT: {}
      PUBLIC_URL: {}
      REDIS_URL: {}
      RUN_JOBS: {}
      S3_ACCESS_KEY: {}
      S3_REGION: {}
      S3_SECRET_KEY: {}
      S3_URL: {}
      SMTP_URL: {}
      TRUST_PROXY: {}
schemas:
  AccountView:
    added_account_id: {format: uuid, nullable: true, required: true, type: string}
    code: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_postable: {required: true, type: boolean}
    name: {required: true, type: string}
    own_xero_code: {nullable: true, required: true, type: string}
    rank: {required: true, type: integer}
    status: {enum: [active, retired], required: true, type: string}
    type: {enum: [asset, liability, equity, income, cost], required: true, type: string}
    xero_code: {nullable: true, required: true, type: string}
  AccountantFileSummary:
    is_closed: {required: true, type: boolean}
    lacks_tax_type: {required: true, type: boolean}
    month: {required: true, type: string}
    uncoded_accounts: {items: {schema: UncodedAccount, type: object}, required: true, type: array}
  Activity:
    actor: {required: true, type: string}
    at: {format: date-time, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    sentence: {items: {schema: Phrase, type: object}, required: true, type: array}
  AddPropertyLease:
    bill_from: {format: date, nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, required: true, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    signed_date: {format: date, nullable: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    stamp_duty_paid_date: {format: date, nullable: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, type: string}
  AddStaff:
    email: {format: email, nullable: false, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    password: {format: password, maxLength: 200, minLength: 8, nullable: false, required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], nullable: false, required: true, type: string}
  AddedAccountView:
    account_id: {required: true, type: string}
    available_actions: {items: {enum: [retire, reactivate, edit, delete], type: string}, required: true, type: array}
    code: {maxLength: 40, nullable: false, pattern: '^[a-z\d][a-z\d_]*$', required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {maxLength: 80, nullable: false, required: true, type: string}
    status: {enum: [active, retired], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    type: {enum: [asset, liability, equity, income, cost], nullable: false, required: true, type: string}
    version: {required: true, type: integer}
    xero_code: {maxLength: 20, nullable: true, required: true, type: string}
  AdjustmentView:
    adjustment_number: {required: true, type: string}
    allocations: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, required: true, type: number}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [opening_balance, deposit_held, write_off, refund, deposit_returned, booking_fee], nullable: false, required: true, type: string}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    outstanding: {required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [posted, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  Agenda:
    expiring_passes: {required: true, schema: AgendaList, type: object}
    expiring_property_leases: {required: true, schema: AgendaList, type: object}
    expiring_tenancies: {required: true, schema: AgendaList, type: object}
    move_ins: {required: true, schema: AgendaList, type: object}
    move_outs: {required: true, schema: AgendaList, type: object}
    stamp_duty_due: {required: true, schema: AgendaList, type: object}
    unsigned_agreements: {required: true, schema: AgendaList, type: object}
  AgendaGroup:
    items: {items: {schema: WorkItem, type: object}, required: true, type: array}
    name: {enum: [overdue, today, week, undated, later, minor, snoozed], required: true, type: string}
    total: {required: true, type: integer}
  AgendaItem:
    detail: {nullable: true, required: true, type: string}
    due_date: {format: date, nullable: true, required: true, type: string}
    overdue: {required: true, type: boolean}
    record: {required: true, schema: RecordPointer, type: object}
    subject: {required: true, type: string}
  AgendaList:
    items: {items: {schema: AgendaItem, type: object}, maxItems: 100, required: true, type: array}
    total: {required: true, type: integer}
  AgendaOwner:
    id: {format: uuid, required: true, type: string}
    is_vendor: {required: true, type: boolean}
    name: {required: true, type: string}
  AgendaSection:
    groups: {items: {schema: AgendaGroup, type: object}, required: true, type: array}
    owner: {nullable: true, required: true, schema: AgendaOwner, type: object}
  AgentEntry:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    id: {format: uuid, nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
  AgreementPreview:
    missing: {items: {schema: MissingValue, type: object}, required: true, type: array}
    page_count: {required: true, type: integer}
    pages: {items: {schema: PageImage, type: object}, required: true, type: array}
    pdf: {format: byte, required: true, type: string}
    warnings: {items: {type: string}, required: true, type: array}
  Alert:
    kind: {enum: [disk_low, disk_full, backup_failed, backup_missing, backup_incomplete], required: true, type: string}
    message: {required: true, type: string}
    subject: {required: true, type: string}
  AllocateReceipt:
    allocations: {items: {schema: ChosenAllocation, type: object}, maxItems: 50, nullable: true, type: array}
  AlternateContact:
    alternate_email: {format: email, nullable: true, type: string}
    alternate_name: {maxLength: 200, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
  ApiKeyView:
    api_key_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    secret_ending: {required: true, type: string}
    status: {enum: [active, revoked], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  AppliedAmount:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [invoice, credit_note, receipt, opening_balance, deposit_held, write_off, settlement, bill, bill_credit, payment, bank_charge, bill_set_off, refund, deposit_returned, landlord_share, deposit_lodged, hand_back, landlord_receipt, bank_category, bank_transfer, booking_fee_received, booking_fee, booking_fee_forfeited], required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  ApproveCommission:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ApprovePaymentBatch:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ApproveProcurement:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ArrearsTotals:
    balance: {required: true, type: number}
    days_1_30: {required: true, type: number}
    days_31_60: {required: true, type: number}
    days_61_90: {required: true, type: number}
    days_over_90: {required: true, type: number}
    not_yet_due: {required: true, type: number}
    overdue: {required: true, type: number}
    overdue_accounts: {required: true, type: integer}
    overdue_tenancies: {required: true, type: integer}
  ArrearsView:
    days_1_30: {required: true, type: number}
    days_31_60: {required: true, type: number}
    days_61_90: {required: true, type: number}
    days_over_90: {required: true, type: number}
    debts: {items: {schema: OpenDebt, type: object}, required: true, type: array}
    id: {format: uuid, required: true, type: string}
    is_former: {required: true, type: boolean}
    last_reminder: {nullable: true, required: true, schema: LastReminder, type: object}
    not_yet_due: {required: true, type: number}
    oldest_due_date: {format: date, required: true, type: string}
    overdue: {required: true, type: number}
    promised_date: {format: date, nullable: true, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, required: true, type: string}
  AssetView:
    asset_number: {required: true, type: string}
    available_actions: {items: {enum: [move, dispose, reinstate, edit, delete], type: string}, required: true, type: array}
    category: {enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: false, required: true, type: string}
    condition: {enum: [new, good, fair, poor, damaged], nullable: false, required: true, type: string}
    cost: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    delivery_id: {format: uuid, nullable: true, required: true, type: string}
    disposed_on: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    location: {enum: [room, common_area, store], required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    owner: {enum: [operator, landlord], nullable: false, required: true, type: string}
    photos: {required: true, schema: PhotoSummary, type: object}
    procurement: {nullable: true, required: true, schema: RecordLink, type: object}
    procurement_id: {format: uuid, nullable: true, required: true, type: string}
    procurement_number: {nullable: true, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    purchase_date: {format: date, nullable: true, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    serial_number: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [active, disposed], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    warranty_end: {format: date, nullable: true, required: true, type: string}
  AssignNotification:
    assignee_id: {format: uuid, nullable: true, type: string}
  Assignee:
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], required: true, type: string}
  AuditChoice:
    id: {required: true, type: string}
    name: {required: true, type: string}
  AuditEntry:
    actor: {nullable: true, required: true, schema: Person, type: object}
    at: {format: date-time, required: true, type: string}
    command: {required: true, type: string}
    counts: {items: {schema: EventCount, type: object}, required: true, type: array}
    event_count: {required: true, type: integer}
    id: {format: uuid, required: true, type: string}
    is_batch: {required: true, type: boolean}
    sentence: {items: {schema: Phrase, type: object}, required: true, type: array}
    summary: {required: true, type: string}
  AuditOptions:
    kinds: {items: {schema: AuditChoice, type: object}, required: true, type: array}
    people: {items: {schema: AuditChoice, type: object}, required: true, type: array}
    types: {items: {schema: AuditChoice, type: object}, required: true, type: array}
  BackupProblem:
    kind: {enum: [backup_failed, backup_missing, backup_incomplete], required: true, type: string}
    message: {required: true, type: string}
    subject: {required: true, type: string}
  BackupStatus:
    folder: {nullable: true, required: true, type: string}
    is_demo: {required: true, type: boolean}
    is_pending: {required: true, type: boolean}
    keep: {nullable: true, required: true, type: integer}
    last: {nullable: true, required: true, schema: LastBackup, type: object}
    next_at: {format: date-time, nullable: true, required: true, type: string}
    problem: {nullable: true, required: true, schema: BackupProblem, type: object}
  BankAccount:
    last_date: {format: date, required: true, type: string}
    name: {required: true, type: string}
    open: {required: true, type: integer}
  BankDetailsView:
    banking_account_name: {required: true, type: string}
    banking_account_number: {nullable: true, required: true, type: string}
    banking_bank_name: {nullable: true, required: true, type: string}
    banking_bic: {nullable: true, required: true, type: string}
  BankLineView:
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, required: true, type: number}
    bank_account: {maxLength: 200, nullable: false, required: true, type: string}
    categories: {items: {schema: LineCategory, type: object}, required: true, type: array}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 1000, nullable: false, required: true, type: string}
    doubt: {enum: [unbalanced, repeat, several_accounts, entered, return, cancelled], nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    ignored_because: {nullable: true, required: true, type: string}
    is_repeat_ignored: {required: true, type: boolean}
    line_number: {required: true, type: string}
    matches: {items: {schema: MatchView, type: object}, required: true, type: array}
    may_repeat: {nullable: true, required: true, type: string}
    other_suggestions: {items: {schema: OtherSuggestion, type: object}, required: true, type: array}
    statement_id: {format: uuid, required: true, type: string}
    status: {enum: [suggested, unmatched, matched, ignored, categorised, transferred], required: true, type: string}
    suggestions: {items: {schema: Suggestion, type: object}, required: true, type: array}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    transfer: {nullable: true, required: true, schema: LineTransfer, type: object}
    unmatched: {required: true, type: number}
    version: {required: true, type: integer}
  BankReconciliation:
    account: {required: true, schema: RecordLink, type: object}
    advice: {items: {type: string}, required: true, type: array}
    book_balance: {required: true, type: number}
    groups: {items: {schema: ReconcilingGroup, type: object}, required: true, type: array}
    is_closed: {required: true, type: boolean}
    is_typed: {required: true, type: boolean}
    month: {required: true, type: string}
    statement_balance: {nullable: true, required: true, type: number}
    statement_date: {format: date, nullable: true, required: true, type: string}
    status: {enum: [agreed, unused, before_opening, no_statement, unexplained, items_to_clear, part_month], required: true, type: string}
    suggested_opening: {nullable: true, required: true, schema: SuggestedOpening, type: object}
    summary: {required: true, type: string}
    unexplained: {nullable: true, required: true, type: number}
  BankRuleView:
    account: {maxLength: 40, nullable: true, required: true, type: string}
    account_name: {nullable: true, required: true, type: string}
    bank_account: {nullable: true, required: true, schema: RecordLink, type: object}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    direction: {enum: [in, out], nullable: false, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    property: {nullable: true, required: true, schema: RecordLink, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    rule_number: {required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  BatchProgress:
    cancelled: {required: true, type: integer}
    deferred: {required: true, type: integer}
    failed: {required: true, type: integer}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice], required: true, type: string}
    queued: {required: true, type: integer}
    sent: {required: true, type: integer}
    total: {required: true, type: integer}
  BatchReview:
    payer: {required: true, schema: Payer, type: object}
    problems: {items: {schema: FileProblem, type: object}, required: true, type: array}
    transfers: {items: {schema: BatchTransfer, type: object}, required: true, type: array}
    version: {required: true, type: integer}
  BatchSummary:
    batch_number: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    status: {enum: [awaiting_approval, approved, paid, cancelled], required: true, type: string}
  BatchTransfer:
    amount: {required: true, type: number}
    banking_account_name: {required: true, type: string}
    banking_account_number: {nullable: true, required: true, type: string}
    banking_bank_name: {nullable: true, required: true, type: string}
    banking_bic: {nullable: true, required: true, type: string}
    bills: {items: {schema: TransferBill, type: object}, required: true, type: array}
    flag: {enum: [changed_since_approval, details_changed, first_transfer], nullable: true, required: true, type: string}
    payee: {required: true, schema: TransferPayee, type: object}
    previous: {nullable: true, required: true, schema: BankDetailsView, type: object}
  BillSummary:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bill_number: {required: true, type: string}
    category: {enum: [rent, utilities, repair, service, commission, other, deposit, refund], nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
  BillView:
    account: {nullable: true, required: true, type: string}
    account_name: {nullable: true, required: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bill_number: {required: true, type: string}
    category: {enum: [rent, utilities, repair, service, commission, other, deposit, refund], nullable: false, required: true, type: string}
    credit_notes: {items: {schema: CreditNoteView, type: object}, required: true, type: array}
    credited: {required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, required: true, type: string}
    due_date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    landlord_share: {required: true, type: number}
    landlord_share_set_offs: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    landlord_share_waiting: {required: true, type: number}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    lease_id: {format: uuid, nullable: true, required: true, type: string}
    month: {required: true, type: string}
    outstanding: {required: true, type: number}
    overhead: {required: true, type: boolean}
    payee: {nullable: true, required: true, schema: Payee, type: object}
    payee_id: {format: uuid, nullable: true, required: true, type: string}
    payment_batch: {nullable: true, required: true, schema: BatchSummary, type: object}
    payments: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    period_end: {format: date, nullable: true, required: true, type: string}
    period_start: {format: date, nullable: true, required: true, type: string}
    procurement_id: {format: uuid, nullable: true, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    recharge: {items: {schema: UtilityShareView, type: object}, nullable: true, required: true, type: array}
    recurring_bill_id: {format: uuid, nullable: true, required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    renovation: {nullable: true, required: true, schema: RecordLink, type: object}
    renovation_id: {format: uuid, nullable: true, required: true, type: string}
    run_id: {format: uuid, nullable: true, required: true, type: string}
    set_offs: {items: {schema: SetOffView, type: object}, required: true, type: array}
    status: {enum: [open, overdue, paid, credited, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
    work_orders: {items: {schema: WorkOrderLink, type: object}, required: true, type: array}
  BillVisits:
    date: {format: date, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    expected_total: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
    vendor_id: {format: uuid, nullable: false, required: true, type: string}
  Booking:
    current_rent: {nullable: true, required: true, type: number}
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_decided: {required: true, type: boolean}
    is_own: {required: true, type: boolean}
    rolling: {required: true, type: boolean}
    start_date: {format: date, required: true, type: string}
    tenancy_id: {required: true, type: string}
    tenant_name: {nullable: true, required: true, type: string}
  BookingFeeView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    bill: {nullable: true, required: true, schema: RecordLink, type: object}
    booking_fee_number: {required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    enquiry: {required: true, schema: RecordLink, type: object}
    enquiry_id: {format: uuid, required: true, type: string}
    enquiry_status: {enum: [new, viewing, held, won, lost], required: true, type: string}
    forfeited: {required: true, type: number}
    id: {format: uuid, required: true, type: string}
    is_refund_due: {required: true, type: boolean}
    is_returned: {required: true, type: boolean}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    refunded: {required: true, type: number}
    status: {enum: [held, credited, refunded, forfeited, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: RecordLink, type: object}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  BulkCreateRooms:
    digital_lock: {nullable: true, type: boolean}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_condition: {enum: [Excellent, Good, Fair, Needs Repair], nullable: false, required: true, type: string}
  BulkCreateServices:
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, type: string}
    checklist: {items: {schema: ServiceChecklistItem, type: object}, maxItems: 50, nullable: true, type: array}
    every: {maximum: 120, minimum: 1, nullable: false, required: true, type: integer}
    first_date: {format: date, nullable: false, required: true, type: string}
    last_date: {format: date, nullable: true, type: string}
    price: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    property_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: false, required: true, type: array}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    unit: {enum: [week, month], nullable: false, required: true, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
  CalendarEntry:
    id: {format: uuid, required: true, type: string}
    is_done: {required: true, type: boolean}
    place: {nullable: true, required: true, type: string}
    resource: {required: true, type: string}
    time: {nullable: true, required: true, type: string}
    title: {nullable: true, required: true, type: string}
  CalendarGroup:
    date: {format: date, required: true, type: string}
    entries: {items: {schema: CalendarEntry, type: object}, required: true, type: array}
    kind: {required: true, type: string}
    total: {required: true, type: integer}
  CancelInspection:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelMessage:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelPaymentBatch:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelProcurement:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelRenovation:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelTenancy:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  CancelViewingEnquiry:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CancelWorkOrder:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  Candidate:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {nullable: true, required: true, type: string}
    place: {required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  CategoriseBankLine:
    account: {maxLength: 40, nullable: false, required: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    property_id: {format: uuid, nullable: true, type: string}
    rule_description: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  Change:
    after: {anyOf: [{type: string}, {type: number}, {type: boolean}], nullable: true, required: true}
    before: {anyOf: [{type: string}, {type: number}, {type: boolean}], nullable: true, required: true}
    field: {required: true, type: string}
    is_option: {type: boolean}
    kind: {enum: [text, money, day, number, flag], required: true, type: string}
    label: {required: true, type: string}
  ChangeDeposit:
    already_held: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    excess_deposit: {enum: [correction, owed_back], nullable: true, type: string}
    reason: {maxLength: 200, nullable: false, required: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
  ChangeLeaseRent:
    from: {format: date, nullable: false, required: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    until: {format: date, nullable: true, type: string}
  ChangeOwnName:
    name: {maxLength: 200, nullable: false, required: true, type: string}
  ChangeOwnPassword:
    current_password: {format: password, nullable: false, required: true, type: string}
    password: {format: password, maxLength: 200, minLength: 8, nullable: false, required: true, type: string}
  ChangeRoom:
    end_date: {format: date, nullable: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    move_date: {format: date, nullable: false, required: true, type: string}
    room_id: {format: uuid, nullable: false, required: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
  ChangeSettings:
    emails_per_hour: {maximum: 1000000, minimum: 1, nullable: true, type: integer}
    late_fee_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    late_fee_grace_days: {maximum: 365, minimum: 0, nullable: true, type: integer}
    late_fee_percent: {maximum: 100, minimum: 0, nullable: true, type: number}
    logo: {maxLength: 1048576, nullable: true, type: string}
    mute_assignments: {nullable: true, type: boolean}
    mute_ticket_updates: {nullable: true, type: boolean}
    operator_address: {maxLength: 500, nullable: true, type: string}
    operator_name: {maxLength: 200, nullable: true, type: string}
    operator_uen: {maxLength: 200, nullable: true, pattern: '^(\d{8,9}|[RST]\d{2}[A-Z]{2}\d{4})[A-Z]$', type: string}
    paynow_proxy: {maxLength: 200, nullable: true, pattern: '^(\+65[89]\d{7}|(\d{8,9}|[RST]\d{2}[A-Z]{2}\d{4})[A-Z]([A-Z0-9]{3})?)$', type: string}
    publish_rooms: {nullable: true, type: boolean}
    reminder_days_after: {maxLength: 40, nullable: true, pattern: '^\d{1,3}(, \d{1,3})*$', type: string}
    reminder_days_before: {maxLength: 40, nullable: true, pattern: '^\d{1,3}(, \d{1,3})*$', type: string}
    reminder_minimum: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    rent_run_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    require_two_factor: {nullable: true, type: boolean}
    utilities_with_rent: {nullable: true, type: boolean}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    xero_deposit_account: {maxLength: 20, nullable: true, type: string}
    xero_other_account: {maxLength: 20, nullable: true, type: string}
    xero_rent_account: {maxLength: 20, nullable: true, type: string}
    xero_tax_type: {maxLength: 200, nullable: true, type: string}
    xero_utilities_account: {maxLength: 20, nullable: true, type: string}
  ChangeTenancyRent:
    from: {format: date, nullable: false, required: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    until: {format: date, nullable: true, type: string}
  Charge:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    kind: {default: other, enum: [other, rent, utilities], nullable: false, type: string}
  ChargeLateFees:
    date: {format: date, nullable: false, required: true, type: string}
    dry_run: {nullable: true, type: boolean}
  ChargeView:
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, required: true, type: number}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    billed: {required: true, type: number}
    charge_number: {required: true, type: string}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    end_date: {format: date, nullable: true, required: true, type: string}
    frequency: {enum: [monthly, once], nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [upcoming, active, ended, to_bill, billed, lapsed], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  CheckInspectionItem:
    condition: {enum: [new, good, fair, poor, damaged, missing], nullable: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
  CheckInspectionItems:
    item_ids: {items: {format: uuid, type: string}, maxItems: 1000, nullable: true, type: array}
  ChecklistItem:
    done: {default: false, nullable: false, type: boolean}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  ChecklistStep:
    detail: {required: true, type: string}
    record_id: {format: uuid, nullable: true, required: true, type: string}
    status: {enum: [open, done, not_needed], required: true, type: string}
    step: {enum: [screened, pass_checked, signed, stamp_duty, first_payment, inspection, keys], required: true, type: string}
    ticked_at: {format: date-time, nullable: true, required: true, type: string}
    ticked_by: {nullable: true, required: true, type: string}
  ChoosePassword:
    password: {format: password, maxLength: 200, minLength: 8, nullable: false, required: true, type: string}
    token: {maxLength: 200, nullable: false, required: true, type: string}
  ChosenAllocation:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    invoice_id: {format: uuid, nullable: false, required: true, type: string}
  ChosenSigner:
    contact_id: {format: uuid, nullable: true, type: string}
    email: {format: email, nullable: true, type: string}
    name: {maxLength: 200, nullable: true, type: string}
  CloseProcurement:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ClosedThrough:
    closed_through: {nullable: true, required: true, type: string}
  Colleague:
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
  ColumnQuestion:
    choices: {items: {schema: PartyChoice, type: object}, required: true, type: array}
    header: {required: true, type: string}
  CommandPreview:
    movements: {items: {schema: MoneyMovement, type: object}, required: true, type: array}
    warnings: {items: {type: string}, required: true, type: array}
  CommentView:
    author: {nullable: true, required: true, schema: Person, type: object}
    comment_number: {required: true, type: string}
    edited: {required: true, type: boolean}
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    entity_type: {enum: [property, property-lease, room, tenancy, contact, document, rent-run, invoice, receipt, adjustment, settlement, bill, payment, payment-batch, commission, recurring-bill, charge, hand-back, landlord-receipt, ticket, work-order, service, task, inspection, inspection-item, renovation, procurement, delivery, asset, supply, stock-movement, enquiry, booking-fee, bank-line, bank-rule, statement-balance, bank-account, late-fee, payment-promise, template, message, message-wording, added-account, xero-code, month-closing, staff, api-key], nullable: false, required: true, type: string}
    from_tenant: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    subject: {required: true, schema: RecordLink, type: object}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    text: {maxLength: 5000, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
    visible_to_tenant: {nullable: false, required: true, type: boolean}
    written_at: {format: date-time, required: true, type: string}
  CommissionView:
    agent: {required: true, schema: Payee, type: object}
    agent_id: {format: uuid, nullable: false, required: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    available_actions: {items: {enum: [approve, edit, delete], type: string}, required: true, type: array}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    commission_number: {required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    status: {enum: [pending, approved, paid, credited], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  CompleteInspection:
    completed_on: {format: date, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CompleteRenovation:
    completed_on: {format: date, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CompleteTask:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CompleteWorkOrder:
    completed_on: {format: date, nullable: true, type: string}
    completion_notes: {maxLength: 5000, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ContactSummary:
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
  ContactView:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, required: true, type: array}
    alternate_email: {format: email, nullable: true, required: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, required: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, required: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', required: true, type: string}
    billing_city: {maxLength: 200, nullable: true, required: true, type: string}
    billing_country: {maxLength: 200, nullable: true, required: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_industry: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_position: {maxLength: 200, nullable: true, required: true, type: string}
    company_registration: {maxLength: 200, nullable: true, required: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, required: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, required: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, required: true, type: string}
    contact_type: {enum: [Landlord, Tenant, Property Agent, Vendor, Other], required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_status: {enum: [active, inactive], nullable: false, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
    version: {required: true, type: integer}
  ContentLink:
    expires_at: {format: date-time, required: true, type: string}
    preview_url: {required: true, type: string}
    url: {required: true, type: string}
  CorrectAddedAccount:
    name: {maxLength: 80, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    xero_code: {maxLength: 20, nullable: true, type: string}
  CorrectAsset:
    category: {default: other, enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: false, type: string}
    condition: {default: good, enum: [new, good, fair, poor, damaged], nullable: false, type: string}
    cost: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    name: {maxLength: 200, nullable: false, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    owner: {default: operator, enum: [operator, landlord], nullable: false, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    purchase_date: {format: date, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    serial_number: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    warranty_end: {format: date, nullable: true, type: string}
  CorrectBankAccount:
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    is_archived: {nullable: true, type: boolean}
    name: {maxLength: 100, nullable: false, type: string}
    opening_balance: {maximum: 999999999.99, minimum: -999999999.99, nullable: true, type: number}
    opening_date: {format: date, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectBankRule:
    account: {maxLength: 40, nullable: true, type: string}
    bank_account_id: {format: uuid, nullable: true, type: string}
    description: {maxLength: 200, nullable: false, type: string}
    direction: {enum: [in, out], nullable: false, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectCharge:
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, type: number}
    description: {maxLength: 200, nullable: false, type: string}
    end_date: {format: date, nullable: true, type: string}
    frequency: {enum: [monthly, once], nullable: false, type: string}
    start_date: {format: date, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectComment:
    text: {maxLength: 5000, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    visible_to_tenant: {default: false, nullable: false, type: boolean}
  CorrectCommission:
    agent_id: {format: uuid, nullable: false, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, type: number}
    date: {format: date, nullable: false, type: string}
    description: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectContact:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectDocument:
    document_title: {maxLength: 255, nullable: false, type: string}
    document_type: {enum: [Landlord LOI, Landlord COS, Landlord TA, Landlord Agreement, Tenant LOI, Tenant TA, ID Document, Invoice, Photo, Stamp Certificate, Inspection Report, Other], nullable: false, type: string}
    photo_stage: {enum: [before, after], nullable: true, type: string}
    signing_status: {enum: [draft, pending_signature, signed, expired, cancelled, not_applicable], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectEnquiry:
    assignee_id: {format: uuid, nullable: true, type: string}
    budget: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    email: {format: email, nullable: true, type: string}
    move_in_date: {format: date, nullable: true, type: string}
    move_out_date: {format: date, nullable: true, type: string}
    name: {maxLength: 200, nullable: false, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    partner_name: {maxLength: 200, nullable: true, type: string}
    phone: {maxLength: 30, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    source: {default: Other, enum: [Website, WhatsApp, Phone, Email, Property portal, Social media, Agent, Referral, Other], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectInspection:
    assignee_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectInspectionItem:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectLandlord:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    property_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectMessageWording:
    body: {maxLength: 5000, nullable: false, type: string}
    subject: {maxLength: 200, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectPaymentBatch:
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectPaymentPromise:
    date: {format: date, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectProcurement:
    expected_date: {format: date, nullable: true, type: string}
    lines: {items: {schema: OrderLine, type: object}, maxItems: 50, nullable: false, type: array}
    notes: {maxLength: 5000, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    renovation_id: {format: uuid, nullable: true, type: string}
    vendor_id: {format: uuid, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectProperty:
    acquisition_agent_id: {format: uuid, nullable: true, type: string}
    acquisition_keys_received_date: {format: date, nullable: true, type: string}
    acquisition_source: {maxLength: 200, nullable: true, type: string}
    acquisition_viewing_date: {format: date, nullable: true, type: string}
    agent: {nullable: true, schema: AgentEntry, type: object}
    landlords: {items: {schema: LandlordEntry, type: object}, maxItems: 50, nullable: true, type: array}
    lease: {nullable: true, schema: LeaseEntry, type: object}
    operational_status: {default: active, enum: [active, renovation, inactive], nullable: false, type: string}
    property_block_number: {maxLength: 20, nullable: true, type: string}
    property_code: {maxLength: 3, nullable: false, type: string}
    property_district: {maxLength: 200, nullable: true, type: string}
    property_floor_number: {maxLength: 200, nullable: true, pattern: '^\d{2}$', type: string}
    property_name: {maxLength: 200, nullable: false, type: string}
    property_notes: {maxLength: 5000, nullable: true, type: string}
    property_postal_code: {maxLength: 20, nullable: true, type: string}
    property_street_address: {maxLength: 200, nullable: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], nullable: false, type: string}
    property_unit_number: {maxLength: 20, nullable: true, pattern: '^\d{2,}[A-Za-z]?$', type: string}
    specs_higher_cap_registered: {nullable: true, type: boolean}
    specs_total_bedrooms: {maximum: 999, minimum: 0, nullable: true, type: integer}
    specs_total_cmr: {maximum: 99, minimum: 0, nullable: true, type: integer}
    specs_total_mbr: {maximum: 99, minimum: 0, nullable: true, type: integer}
    specs_total_sqft: {maximum: 999999, minimum: 0, nullable: true, type: number}
    specs_total_stu: {maximum: 99, minimum: 0, nullable: true, type: integer}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectPropertyLease:
    bill_from: {format: date, nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    end_date: {format: date, nullable: false, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    signed_date: {format: date, nullable: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    stamp_duty_paid_date: {format: date, nullable: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, type: string}
    start_date: {format: date, nullable: false, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectRecurringBill:
    account: {maxLength: 40, nullable: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, type: number}
    category: {enum: [rent, utilities, repair, service, commission, other], nullable: true, type: string}
    days_to_pay: {maximum: 365, minimum: 0, nullable: true, type: integer}
    description: {maxLength: 200, nullable: false, type: string}
    first_date: {format: date, nullable: false, type: string}
    last_date: {format: date, nullable: true, type: string}
    payee_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectRenovation:
    budget: {maximum: 9999999.99, minimum: 0, nullable: false, type: number}
    description: {maxLength: 5000, nullable: true, type: string}
    end_date: {format: date, nullable: false, type: string}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    start_date: {format: date, nullable: false, type: string}
    title: {maxLength: 200, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectRoom:
    amenities: {items: {enum: [Aircon, Wi-Fi, Private bathroom, Desk, Wardrobe, Balcony, TV, Fridge, Washing machine, Cooking allowed, Cleaning included, Swimming pool, Gym, Near MRT], type: string}, nullable: true, type: array}
    asking_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    cover_photo_id: {format: uuid, nullable: true, type: string}
    digital_lock: {nullable: true, type: boolean}
    furniture_bed_type: {enum: [Single, Super Single, Queen, King, Bunk], nullable: true, type: string}
    maintenance_last_cleaning_date: {format: date, nullable: true, type: string}
    maintenance_last_inspection_date: {format: date, nullable: true, type: string}
    maintenance_last_turnover_date: {format: date, nullable: true, type: string}
    room_condition: {enum: [Excellent, Good, Fair, Needs Repair], nullable: false, type: string}
    room_description: {maxLength: 5000, nullable: true, type: string}
    room_number: {maxLength: 40, nullable: false, type: string}
    room_original: {maxLength: 200, nullable: true, type: string}
    room_sqft: {maximum: 999999, minimum: 0, nullable: true, type: number}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectService:
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, type: string}
    checklist: {items: {schema: ServiceChecklistItem, type: object}, maxItems: 50, nullable: true, type: array}
    every: {maximum: 120, minimum: 1, nullable: false, type: integer}
    first_date: {format: date, nullable: false, type: string}
    last_date: {format: date, nullable: true, type: string}
    price: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    room_id: {format: uuid, nullable: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', type: string}
    title: {maxLength: 200, nullable: false, type: string}
    unit: {enum: [week, month], nullable: false, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectStaff:
    email: {format: email, nullable: false, type: string}
    name: {maxLength: 200, nullable: false, type: string}
    role: {enum: [admin, staff, viewer, operations, field], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectStockMovement:
    date: {format: date, nullable: false, type: string}
    kind: {enum: [received, used, counted], nullable: false, type: string}
    notes: {maxLength: 200, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    quantity: {maximum: 999999, minimum: 0, nullable: false, type: integer}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectSupply:
    name: {maxLength: 200, nullable: false, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    reorder_level: {maximum: 999999, minimum: 0, nullable: true, type: integer}
    unit: {maxLength: 40, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectTask:
    assignee_id: {format: uuid, nullable: true, type: string}
    description: {maxLength: 5000, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectTemplate:
    body: {maxLength: 200000, nullable: false, type: string}
    document_type: {enum: [Tenant TA, Tenant LOI, Landlord TA, Landlord LOI, Landlord COS, Landlord Agreement, Other], nullable: false, type: string}
    name: {maxLength: 100, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectTenancy:
    bill_from: {format: date, nullable: true, type: string}
    billing_cycle: {enum: [calendar, anniversary], nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    deposit_refund_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    deposit_refund_date: {format: date, nullable: true, type: string}
    deposit_refund_notes: {maxLength: 5000, nullable: true, type: string}
    deposit_refund_status: {maxLength: 200, nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    excess_deposit: {enum: [correction, owed_back], nullable: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Unfurnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    occupants_number: {maximum: 50, minimum: 1, nullable: true, type: integer}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    period_start_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    renewal_date: {format: date, nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    rolling: {nullable: true, type: boolean}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    start_date: {format: date, nullable: false, type: string}
    tenants: {items: {schema: TenantEntry, type: object}, maxItems: 50, nullable: true, type: array}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_allowed: {nullable: true, type: boolean}
    termination_approved_date: {format: date, nullable: true, type: string}
    termination_notes: {maxLength: 5000, nullable: true, type: string}
    termination_notice_days: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_penalty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    termination_penalty_type: {maxLength: 200, nullable: true, type: string}
    termination_requested_date: {format: date, nullable: true, type: string}
    utilities_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    utility_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CorrectTenant:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    approved_by: {maxLength: 200, nullable: true, type: string}
    approved_date: {format: date, nullable: true, type: string}
    background_check_date: {format: date, nullable: true, type: string}
    background_check_notes: {maxLength: 5000, nullable: true, type: string}
    background_check_status: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    credit_check_date: {format: date, nullable: true, type: string}
    credit_check_notes: {maxLength: 5000, nullable: true, type: string}
    credit_check_status: {maxLength: 200, nullable: true, type: string}
    employer_email: {format: email, nullable: true, type: string}
    employer_first_name: {maxLength: 200, nullable: true, type: string}
    employer_last_name: {maxLength: 200, nullable: true, type: string}
    employer_phone: {maxLength: 30, nullable: true, type: string}
    employer_phone_code: {maxLength: 20, nullable: true, type: string}
    employment_status: {maxLength: 200, nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_gender: {maxLength: 200, nullable: true, type: string}
    personal_nationality: {maxLength: 200, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    rejection_reason: {maxLength: 5000, nullable: true, type: string}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    screening_notes: {maxLength: 5000, nullable: true, type: string}
    student_pass_expiry_date: {format: date, nullable: true, type: string}
    student_school_email: {format: email, nullable: true, type: string}
    student_school_name: {maxLength: 200, nullable: true, type: string}
    student_school_term: {maxLength: 200, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    visa_expiry_date: {format: date, nullable: true, type: string}
    visa_number: {maxLength: 40, nullable: true, type: string}
    visa_type: {maxLength: 200, nullable: true, type: string}
    visa_verified: {nullable: true, type: boolean}
  CorrectTicket:
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {default: other, enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], nullable: false, type: string}
    description: {maxLength: 5000, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    may_enter: {default: false, nullable: false, type: boolean}
    priority: {default: normal, enum: [urgent, high, normal, low], nullable: false, type: string}
    property_id: {format: uuid, nullable: false, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    visible_to_tenant: {default: true, nullable: false, type: boolean}
  CorrectWorkOrder:
    asset_id: {format: uuid, nullable: true, type: string}
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, type: string}
    checklist: {items: {schema: ChecklistItem, type: object}, maxItems: 50, nullable: true, type: array}
    description: {maxLength: 5000, nullable: true, type: string}
    renovation_id: {format: uuid, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    scheduled_date: {format: date, nullable: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', type: string}
    ticket_id: {format: uuid, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  CostPreview:
    landlord_reason: {required: true, type: string}
    landlord_share: {required: true, type: number}
    lease_id: {format: uuid, nullable: true, required: true, type: string}
    movements: {items: {schema: MoneyMovement, type: object}, required: true, type: array}
    operator_share: {required: true, type: number}
    suggested_landlord_share: {required: true, type: number}
    suggested_tenant_share: {required: true, type: number}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    tenant_reason: {required: true, type: string}
    tenant_share: {required: true, type: number}
    warnings: {items: {type: string}, required: true, type: array}
  CostWorkOrder:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    landlord_share: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    reference: {maxLength: 200, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
    tenant_share: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    vendor_id: {format: uuid, nullable: true, type: string}
  Counters:
    agreements: {required: true, type: integer}
    contacts: {required: true, type: integer}
    media_files: {required: true, type: integer}
    photos: {required: true, type: integer}
    properties: {required: true, type: integer}
  CreateAddedAccount:
    code: {maxLength: 40, nullable: false, pattern: '^[a-z\d][a-z\d_]*$', required: true, type: string}
    name: {maxLength: 80, nullable: false, required: true, type: string}
    type: {enum: [asset, liability, equity, income, cost], nullable: false, required: true, type: string}
    xero_code: {maxLength: 20, nullable: true, type: string}
  CreateAgent:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
  CreateApiKey:
    name: {maxLength: 200, nullable: false, required: true, type: string}
  CreateAsset:
    category: {default: other, enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: false, type: string}
    condition: {default: good, enum: [new, good, fair, poor, damaged], nullable: false, type: string}
    cost: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    owner: {default: operator, enum: [operator, landlord], nullable: false, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    purchase_date: {format: date, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    serial_number: {maxLength: 200, nullable: true, type: string}
    warranty_end: {format: date, nullable: true, type: string}
  CreateBankAccount:
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    is_archived: {nullable: true, type: boolean}
    name: {maxLength: 100, nullable: false, required: true, type: string}
    opening_balance: {maximum: 999999999.99, minimum: -999999999.99, nullable: true, type: number}
    opening_date: {format: date, nullable: true, type: string}
  CreateBankRule:
    account: {maxLength: 40, nullable: true, type: string}
    bank_account_id: {format: uuid, nullable: true, type: string}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    direction: {enum: [in, out], nullable: false, required: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
  CreateCharge:
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, required: true, type: number}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    frequency: {enum: [monthly, once], nullable: false, required: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  CreateComment:
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    entity_type: {enum: [property, properties, property-lease, property_lease, lease, property-leases, property_leases, room, rooms, tenancy, tenancies, landlord, landlords, tenant, tenants, agent, agents, vendor, vendors, contact, others, contacts, document, documents, rent-run, rent_run, rent-runs, rent_runs, invoice, invoices, receipt, receipts, adjustment, adjustments, settlement, settlements, bill, bills, payment, payments, payment-batch, payment_batch, payment-batches, payment_batches, commission, commissions, recurring-bill, recurring_bill, recurring-bills, recurring_bills, charge, charges, hand-back, hand_back, hand-backs, hand_backs, landlord-receipt, landlord_receipt, landlord-receipts, landlord_receipts, ticket, tickets, work-order, work_order, maintenance, service, services, task, tasks, inspection, inspections, inspection-item, inspection_item, inspection-items, inspection_items, renovation, renovations, procurement, order, procurements, delivery, deliveries, asset, assets, supply, supplies, stock-movement, stock_movement, stock-movements, stock_movements, enquiry, enquiries, booking-fee, booking_fee, booking-fees, booking_fees, bank-line, bank_line, bank-lines, bank_lines, bank-rule, bank_rule, bank-rules, bank_rules, statement-balance, statement_balance, statement-balances, statement_balances, bank-account, bank_account, bank-accounts, bank_accounts, late-fee, late_fee, late-fees, late_fees, payment-promise, payment_promise, promise-to-pay, promise_to_pay, payment-promises, payment_promises, template, templates, message, messages, message-wording, message_wording, message-wordings, message_wordings, added-account, added_account, ledger-account, ledger_account, added-accounts, added_accounts, xero-code, xero_code, built-in-account, built_in_account, xero-codes, xero_codes, month-closing, month_closing, month, month-closings, month_closings, staff, staff-member, staff_member, api-key, api_key, api-keys, api_keys], nullable: false, required: true, type: string}
    text: {maxLength: 5000, nullable: false, required: true, type: string}
    visible_to_tenant: {default: false, nullable: false, type: boolean}
  CreateCommission:
    agent_id: {format: uuid, nullable: false, required: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  CreateEnquiry:
    assignee_id: {format: uuid, nullable: true, type: string}
    budget: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    email: {format: email, nullable: true, type: string}
    move_in_date: {format: date, nullable: true, type: string}
    move_out_date: {format: date, nullable: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    partner_name: {maxLength: 200, nullable: true, type: string}
    phone: {maxLength: 30, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    source: {default: Other, enum: [Website, WhatsApp, Phone, Email, Property portal, Social media, Agent, Referral, Other], nullable: false, type: string}
  CreateInspection:
    assignee_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: true, type: string}
    kind: {enum: [move_in, move_out], nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  CreateInspectionItem:
    asset_id: {format: uuid, nullable: true, type: string}
    inspection_id: {format: uuid, nullable: false, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
  CreateLandlord:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    property_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    upload_id: {format: uuid, nullable: true, type: string}
  CreateMessageWording:
    body: {maxLength: 5000, nullable: false, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice, ticket_update, portal_link, signature_request, invitation, password_reset, assignment, test], nullable: false, required: true, type: string}
    subject: {maxLength: 200, nullable: false, required: true, type: string}
  CreateOtherContact:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
  CreatePaymentBatch:
    bank_account_id: {format: uuid, nullable: true, type: string}
    bill_ids: {items: {format: uuid, type: string}, maxItems: 300, nullable: false, required: true, type: array}
    date: {format: date, nullable: false, required: true, type: string}
  CreatePaymentPromise:
    date: {format: date, nullable: false, required: true, type: string}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  CreateProcurement:
    expected_date: {format: date, nullable: true, type: string}
    lines: {items: {schema: OrderLine, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    notes: {maxLength: 5000, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    renovation_id: {format: uuid, nullable: true, type: string}
    vendor_id: {format: uuid, nullable: false, required: true, type: string}
  CreateProperty:
    acquisition_agent_id: {format: uuid, nullable: true, type: string}
    acquisition_keys_received_date: {format: date, nullable: true, type: string}
    acquisition_source: {maxLength: 200, nullable: true, type: string}
    acquisition_viewing_date: {format: date, nullable: true, type: string}
    agent: {nullable: true, schema: AgentEntry, type: object}
    landlords: {items: {schema: LandlordEntry, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    lease: {nullable: false, required: true, schema: PropertyLeaseFields, type: object}
    operational_status: {default: active, enum: [active, renovation, inactive], nullable: false, type: string}
    property_block_number: {maxLength: 20, nullable: true, type: string}
    property_code: {maxLength: 3, nullable: false, required: true, type: string}
    property_district: {maxLength: 200, nullable: true, type: string}
    property_floor_number: {maxLength: 200, nullable: true, pattern: '^\d{2}$', type: string}
    property_name: {maxLength: 200, nullable: false, required: true, type: string}
    property_notes: {maxLength: 5000, nullable: true, type: string}
    property_postal_code: {maxLength: 20, nullable: true, type: string}
    property_street_address: {maxLength: 200, nullable: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], nullable: false, required: true, type: string}
    property_unit_number: {maxLength: 20, nullable: true, pattern: '^\d{2,}[A-Za-z]?$', type: string}
    specs_higher_cap_registered: {nullable: true, type: boolean}
    specs_total_bedrooms: {maximum: 999, minimum: 0, nullable: true, type: integer}
    specs_total_cmr: {maximum: 99, minimum: 0, nullable: true, type: integer}
    specs_total_mbr: {maximum: 99, minimum: 0, nullable: true, type: integer}
    specs_total_sqft: {maximum: 999999, minimum: 0, nullable: true, type: number}
    specs_total_stu: {maximum: 99, minimum: 0, nullable: true, type: integer}
    upload_id: {format: uuid, nullable: true, type: string}
  CreateRecurringBill:
    account: {maxLength: 40, nullable: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    category: {enum: [rent, utilities, repair, service, commission, other], nullable: true, type: string}
    days_to_pay: {maximum: 365, minimum: 0, nullable: true, type: integer}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    first_date: {format: date, nullable: false, required: true, type: string}
    last_date: {format: date, nullable: true, type: string}
    overhead: {nullable: true, type: boolean}
    payee_id: {format: uuid, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
  CreateRenovation:
    budget: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    description: {maxLength: 5000, nullable: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    start_date: {format: date, nullable: false, required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  CreateRoom:
    amenities: {items: {enum: [Aircon, Wi-Fi, Private bathroom, Desk, Wardrobe, Balcony, TV, Fridge, Washing machine, Cooking allowed, Cleaning included, Swimming pool, Gym, Near MRT], type: string}, nullable: true, type: array}
    asking_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    cover_photo_id: {format: uuid, nullable: true, type: string}
    digital_lock: {nullable: true, type: boolean}
    furniture_bed_type: {enum: [Single, Super Single, Queen, King, Bunk], nullable: true, type: string}
    lease: {nullable: true, schema: TenancyTerms, type: object}
    maintenance_last_cleaning_date: {format: date, nullable: true, type: string}
    maintenance_last_inspection_date: {format: date, nullable: true, type: string}
    maintenance_last_turnover_date: {format: date, nullable: true, type: string}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_condition: {enum: [Excellent, Good, Fair, Needs Repair], nullable: false, required: true, type: string}
    room_description: {maxLength: 5000, nullable: true, type: string}
    room_number: {maxLength: 40, nullable: false, required: true, type: string}
    room_original: {maxLength: 200, nullable: true, type: string}
    room_sqft: {maximum: 999999, minimum: 0, nullable: true, type: number}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, required: true, type: string}
    tenants: {items: {schema: TenantEntry, type: object}, maxItems: 50, nullable: true, type: array}
    upload_id: {format: uuid, nullable: true, type: string}
    vacant: {nullable: true, type: boolean}
  CreateService:
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, type: string}
    checklist: {items: {schema: ServiceChecklistItem, type: object}, maxItems: 50, nullable: true, type: array}
    every: {maximum: 120, minimum: 1, nullable: false, required: true, type: integer}
    first_date: {format: date, nullable: false, required: true, type: string}
    last_date: {format: date, nullable: true, type: string}
    price: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    unit: {enum: [week, month], nullable: false, required: true, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
  CreateStockMovement:
    date: {format: date, nullable: false, required: true, type: string}
    kind: {enum: [received, used, counted], nullable: false, required: true, type: string}
    notes: {maxLength: 200, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    quantity: {maximum: 999999, minimum: 0, nullable: false, required: true, type: integer}
    supply_id: {format: uuid, nullable: false, required: true, type: string}
  CreateSupply:
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, type: string}
    reorder_level: {maximum: 999999, minimum: 0, nullable: true, type: integer}
    unit: {maxLength: 40, nullable: false, required: true, type: string}
  CreateTask:
    assignee_id: {format: uuid, nullable: true, type: string}
    description: {maxLength: 5000, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    entity_id: {format: uuid, nullable: true, type: string}
    entity_type: {enum: [property, properties, property-lease, property_lease, lease, property-leases, property_leases, room, rooms, tenancy, tenancies, landlord, landlords, tenant, tenants, agent, agents, vendor, vendors, contact, others, contacts, document, documents, rent-run, rent_run, rent-runs, rent_runs, invoice, invoices, receipt, receipts, adjustment, adjustments, settlement, settlements, bill, bills, payment, payments, payment-batch, payment_batch, payment-batches, payment_batches, commission, commissions, recurring-bill, recurring_bill, recurring-bills, recurring_bills, charge, charges, hand-back, hand_back, hand-backs, hand_backs, landlord-receipt, landlord_receipt, landlord-receipts, landlord_receipts, ticket, tickets, work-order, work_order, maintenance, service, services, inspection, inspections, inspection-item, inspection_item, inspection-items, inspection_items, renovation, renovations, procurement, order, procurements, delivery, deliveries, asset, assets, supply, supplies, stock-movement, stock_movement, stock-movements, stock_movements, enquiry, enquiries, booking-fee, booking_fee, booking-fees, booking_fees, bank-line, bank_line, bank-lines, bank_lines, bank-rule, bank_rule, bank-rules, bank_rules, statement-balance, statement_balance, statement-balances, statement_balances, bank-account, bank_account, bank-accounts, bank_accounts, late-fee, late_fee, late-fees, late_fees, payment-promise, payment_promise, promise-to-pay, promise_to_pay, payment-promises, payment_promises, template, templates, message, messages, message-wording, message_wording, message-wordings, message_wordings, added-account, added_account, ledger-account, ledger_account, added-accounts, added_accounts, xero-code, xero_code, built-in-account, built_in_account, xero-codes, xero_codes, month-closing, month_closing, month, month-closings, month_closings, staff, staff-member, staff_member, api-key, api_key, api-keys, api_keys], nullable: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  CreateTemplate:
    body: {maxLength: 200000, nullable: false, required: true, type: string}
    document_type: {enum: [Tenant TA, Tenant LOI, Landlord TA, Landlord LOI, Landlord COS, Landlord Agreement, Other], nullable: false, required: true, type: string}
    name: {maxLength: 100, nullable: false, required: true, type: string}
  CreateTenant:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    applicant: {nullable: true, type: boolean}
    approved_by: {maxLength: 200, nullable: true, type: string}
    approved_date: {format: date, nullable: true, type: string}
    background_check_date: {format: date, nullable: true, type: string}
    background_check_notes: {maxLength: 5000, nullable: true, type: string}
    background_check_status: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: false, required: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: false, required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: false, required: true, type: string}
    credit_check_date: {format: date, nullable: true, type: string}
    credit_check_notes: {maxLength: 5000, nullable: true, type: string}
    credit_check_status: {maxLength: 200, nullable: true, type: string}
    employer_email: {format: email, nullable: true, type: string}
    employer_first_name: {maxLength: 200, nullable: true, type: string}
    employer_last_name: {maxLength: 200, nullable: true, type: string}
    employer_phone: {maxLength: 30, nullable: true, type: string}
    employer_phone_code: {maxLength: 20, nullable: true, type: string}
    employment_status: {maxLength: 200, nullable: true, type: string}
    personal_email: {format: email, nullable: false, required: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_gender: {maxLength: 200, nullable: true, type: string}
    personal_nationality: {maxLength: 200, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: false, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    rejection_reason: {maxLength: 5000, nullable: true, type: string}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, type: array}
    screening_notes: {maxLength: 5000, nullable: true, type: string}
    student_pass_expiry_date: {format: date, nullable: true, type: string}
    student_school_email: {format: email, nullable: true, type: string}
    student_school_name: {maxLength: 200, nullable: true, type: string}
    student_school_term: {maxLength: 200, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    visa_expiry_date: {format: date, nullable: true, type: string}
    visa_number: {maxLength: 40, nullable: true, type: string}
    visa_type: {maxLength: 200, nullable: true, type: string}
    visa_verified: {nullable: true, type: boolean}
  CreateTicket:
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {default: other, enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], nullable: false, type: string}
    description: {maxLength: 5000, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    may_enter: {default: false, nullable: false, type: boolean}
    priority: {default: normal, enum: [urgent, high, normal, low], nullable: false, type: string}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    visible_to_tenant: {default: true, nullable: false, type: boolean}
  CreateVendor:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
  CreateWorkOrder:
    asset_id: {format: uuid, nullable: true, type: string}
    assignee_id: {format: uuid, nullable: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, type: string}
    checklist: {items: {schema: ChecklistItem, type: object}, maxItems: 50, nullable: true, type: array}
    description: {maxLength: 5000, nullable: true, type: string}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    renovation_id: {format: uuid, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    scheduled_date: {format: date, nullable: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', type: string}
    ticket_id: {format: uuid, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
  CreditBill:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  CreditInvoice:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    line: {maximum: 9999, minimum: 1, nullable: true, type: integer}
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  CreditNoteView:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    reason: {required: true, type: string}
  DeclineRequest:
    reason: {maxLength: 500, nullable: true, type: string}
    token: {maxLength: 200, nullable: false, required: true, type: string}
  Deduction:
    amount: {required: true, type: number}
    description: {required: true, type: string}
    source_id: {format: uuid, type: string}
  DeductionItem:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    source_id: {format: uuid, nullable: true, type: string}
  DeletedRecord:
    deleted_at: {format: date-time, required: true, type: string}
    deleted_by: {nullable: true, required: true, schema: Person, type: object}
    display_id: {required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    kind: {required: true, type: string}
    label: {required: true, type: string}
    resource: {required: true, type: string}
    taken: {items: {schema: Taken, type: object}, required: true, type: array}
  DeliveredLine:
    line: {maximum: 9999, minimum: 1, nullable: false, required: true, type: integer}
    quantity: {maximum: 999999, minimum: 0, nullable: false, required: true, type: integer}
  DeliveryLine:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    line: {maximum: 9999, minimum: 1, nullable: false, required: true, type: integer}
    quantity: {maximum: 999999, minimum: 0, nullable: false, required: true, type: integer}
    room_ids: {items: {format: uuid, type: string}, maxItems: 500, nullable: true, type: array}
  DeliveryView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    available_actions: {items: {enum: [void], type: string}, required: true, type: array}
    bill: {nullable: true, required: true, schema: RecordLink, type: object}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    delivery_number: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    lines: {items: {schema: DeliveryLine, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    procurement: {required: true, schema: RecordLink, type: object}
    procurement_id: {format: uuid, nullable: false, required: true, type: string}
    procurement_number: {required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [received, void], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    voided_on: {format: date, nullable: true, required: true, type: string}
  DepositTotals:
    held: {required: true, type: number}
    tenancies: {required: true, type: integer}
  DiskStatus:
    free_bytes: {nullable: true, required: true, type: integer}
    holds: {enum: [data_folder, database], required: true, type: string}
    state: {enum: [ok, low, full], required: true, type: string}
    total_bytes: {nullable: true, required: true, type: integer}
  DisposeAsset:
    disposed_on: {format: date, nullable: true, type: string}
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  DocumentLink:
    context: {nullable: true, required: true, type: string}
    display_id: {required: true, type: string}
    entity_id: {format: uuid, required: true, type: string}
    entity_type: {enum: [property, property-lease, room, tenancy, contact, rent-run, invoice, receipt, adjustment, settlement, bill, payment, payment-batch, commission, recurring-bill, charge, hand-back, landlord-receipt, ticket, work-order, service, task, inspection, inspection-item, renovation, procurement, delivery, asset, supply, stock-movement, enquiry, booking-fee, bank-line, bank-rule, statement-balance, bank-account, late-fee, payment-promise, template, message, message-wording, added-account, xero-code, month-closing, staff, api-key], required: true, type: string}
    label: {required: true, type: string}
    relationship_type: {enum: [primary, supporting], required: true, type: string}
    resource: {required: true, type: string}
  DocumentSignatures:
    changed_terms: {items: {type: string}, required: true, type: array}
    requests: {items: {schema: SignatureRequestView, type: object}, required: true, type: array}
    suggested_signers: {items: {schema: SuggestedSigner, type: object}, required: true, type: array}
  DocumentView:
    bucket: {nullable: true, required: true, type: string}
    checksum: {nullable: true, required: true, type: string}
    document_category: {nullable: true, required: true, type: string}
    document_id: {required: true, type: string}
    document_title: {maxLength: 255, nullable: false, required: true, type: string}
    document_type: {enum: [Landlord LOI, Landlord COS, Landlord TA, Landlord Agreement, Tenant LOI, Tenant TA, ID Document, Invoice, Photo, Stamp Certificate, Inspection Report, Other], nullable: false, required: true, type: string}
    file_name: {required: true, type: string}
    file_path: {nullable: true, required: true, type: string}
    file_size: {required: true, type: integer}
    file_type: {enum: [pdf, doc, docx, jpg, jpeg, png], required: true, type: string}
    id: {format: uuid, required: true, type: string}
    links: {items: {schema: DocumentLink, type: object}, required: true, type: array}
    next_signing_statuses: {items: {enum: [draft, pending_signature, signed, expired, cancelled, not_applicable], type: string}, required: true, type: array}
    photo_stage: {enum: [before, after], nullable: true, required: true, type: string}
    processing_status: {enum: [pending, ready, rejected], required: true, type: string}
    rejection_reason: {nullable: true, required: true, type: string}
    signatures: {nullable: true, required: true, schema: SignatureProgress, type: object}
    signing_status: {enum: [draft, pending_signature, signed, expired, cancelled, not_applicable], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_status: {enum: [active, deleted], required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    uploaded_by: {nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  DraftMessage:
    body: {maxLength: 5000, nullable: true, type: string}
    channel: {default: whatsapp, enum: [email, whatsapp], nullable: false, type: string}
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice], nullable: false, required: true, type: string}
    recipient_id: {format: uuid, nullable: true, type: string}
    subject: {maxLength: 200, nullable: true, type: string}
  EmailSigningLink:
    signer_id: {format: uuid, nullable: false, required: true, type: string}
  EndRecurringBill:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  EndTenancy:
    move_out_date: {format: date, nullable: false, required: true, type: string}
  EnquiryView:
    agreed_rent: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    asking_rent: {nullable: true, required: true, type: number}
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [schedule-viewing, cancel-viewing, hold, release, win, lose, reopen, edit, delete], type: string}, required: true, type: array}
    budget: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    email: {format: email, nullable: true, required: true, type: string}
    enquiry_number: {required: true, type: string}
    erased: {required: true, type: boolean}
    fee_held: {required: true, type: number}
    hold_until: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_hold_expired: {required: true, type: boolean}
    known_tenant_ids: {items: {type: string}, required: true, type: array}
    lost_reason: {maxLength: 200, nullable: true, required: true, type: string}
    move_in_date: {format: date, nullable: true, required: true, type: string}
    move_out_date: {format: date, nullable: true, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    partner_name: {maxLength: 200, nullable: true, required: true, type: string}
    phone: {maxLength: 30, nullable: true, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    source: {enum: [Website, WhatsApp, Phone, Email, Property portal, Social media, Agent, Referral, Other], nullable: false, required: true, type: string}
    status: {enum: [new, viewing, held, won, lost], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    viewing_date: {format: date, nullable: true, required: true, type: string}
    viewing_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', required: true, type: string}
  EnterBill:
    account: {maxLength: 40, nullable: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    category: {enum: [rent, utilities, repair, service, commission, other], nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    description: {maxLength: 200, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    overhead: {nullable: true, type: boolean}
    payee_id: {format: uuid, nullable: true, type: string}
    period_end: {format: date, nullable: true, type: string}
    period_start: {format: date, nullable: true, type: string}
    property_id: {format: uuid, nullable: true, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
    renovation_id: {format: uuid, nullable: true, type: string}
  EnterOpeningBalance:
    amount: {maximum: 9999999.99, minimum: -9999999.99, nullable: false, required: true, type: number}
    date: {format: date, nullable: true, type: string}
  EraseSigner:
    signer_id: {format: uuid, nullable: false, required: true, type: string}
  ErasurePreview:
    goes: {items: {type: string}, required: true, type: array}
    refusals: {items: {type: string}, required: true, type: array}
    stays: {items: {type: string}, required: true, type: array}
  ErrorBody:
    errors: {items: {type: string}, type: object}
    message: {required: true, type: string}
  EventCount:
    count: {required: true, type: integer}
    label: {required: true, type: string}
    type: {required: true, type: string}
  FileProblem:
    id: {format: uuid, nullable: true, required: true, type: string}
    message: {required: true, type: string}
    resource: {required: true, type: string}
    scope: {enum: [all, csv, uob, fast], required: true, type: string}
  FinancialMonth:
    billed: {required: true, type: number}
    collected: {required: true, type: number}
    costs: {required: true, type: number}
    income: {required: true, type: number}
    margin: {required: true, type: number}
    month: {required: true, type: string}
    overheads: {required: true, type: number}
    profit: {required: true, type: number}
  FinancialOverview:
    arrears: {required: true, schema: ArrearsTotals, type: object}
    deposits: {required: true, schema: DepositTotals, type: object}
    month: {required: true, type: string}
    months: {items: {schema: FinancialMonth, type: object}, required: true, type: array}
    properties: {items: {schema: PropertyResult, type: object}, required: true, type: array}
  FinancialStatement:
    closed_through: {nullable: true, required: true, type: string}
    lines: {items: {schema: FinancialStatementLine, type: object}, required: true, type: array}
    periods: {items: {schema: StatementPeriod, type: object}, required: true, type: array}
    subject: {required: true, type: string}
  FinancialStatementLine:
    account: {type: string}
    account_type: {enum: [asset, liability, equity, income, cost], type: string}
    amounts: {items: {type: number}, required: true, type: array}
    bank_account_id: {format: uuid, type: string}
    kind: {enum: [heading, account, subtotal, total], required: true, type: string}
    label: {required: true, type: string}
    overhead: {type: boolean}
  FirstSteps:
    first_month: {nullable: true, required: true, type: string}
    has_colleagues: {required: true, type: boolean}
    has_invoices: {required: true, type: boolean}
    has_operator: {required: true, type: boolean}
    has_rooms: {required: true, type: boolean}
  ForfeitBookingFee:
    date: {format: date, nullable: true, type: string}
  FurnishRooms:
    items: {items: {schema: Furnishing, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: false, required: true, type: array}
  Furnishing:
    category: {default: other, enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: false, type: string}
    condition: {default: good, enum: [new, good, fair, poor, damaged], nullable: false, type: string}
    cost: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    owner: {default: operator, enum: [operator, landlord], nullable: false, type: string}
    purchase_date: {format: date, nullable: true, type: string}
    quantity: {maximum: 500, minimum: 1, nullable: true, type: integer}
    warranty_end: {format: date, nullable: true, type: string}
  GiveNotice:
    move_out_date: {format: date, nullable: false, required: true, type: string}
    notice_date: {format: date, nullable: true, type: string}
  HandBackDeduction:
    amount: {required: true, type: number}
    description: {required: true, type: string}
  HandBackPreview:
    deducted: {required: true, type: number}
    deductions: {items: {schema: HandBackDeduction, type: object}, required: true, type: array}
    deposit_cancelled: {required: true, type: number}
    due_to_us: {required: true, type: number}
    lodged: {required: true, type: number}
    movements: {items: {schema: MoneyMovement, type: object}, required: true, type: array}
    tenancies: {items: {schema: TenancyInTheWay, type: object}, required: true, type: array}
    to_pay: {required: true, type: number}
    warnings: {items: {type: string}, required: true, type: array}
  HandBackProperty:
    date: {format: date, nullable: false, required: true, type: string}
    deductions: {items: {schema: Item, type: object}, maxItems: 50, nullable: true, type: array}
  HandBackView:
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    deducted: {required: true, type: number}
    deductions: {items: {schema: HandBackDeduction, type: object}, required: true, type: array}
    deposit_cancelled: {required: true, type: number}
    due_date: {format: date, required: true, type: string}
    due_to_us: {required: true, type: number}
    hand_back_number: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    landlord: {nullable: true, required: true, schema: RecordLink, type: object}
    landlord_id: {format: uuid, nullable: true, required: true, type: string}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    lease: {required: true, schema: RecordLink, type: object}
    lease_id: {format: uuid, required: true, type: string}
    lodged: {required: true, type: number}
    outstanding: {required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    status: {enum: [open, overdue, settled, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    to_pay: {required: true, type: number}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  HistoryEntry:
    actor: {nullable: true, required: true, schema: Person, type: object}
    at: {format: date-time, required: true, type: string}
    changes: {items: {schema: Change, type: object}, required: true, type: array}
    id: {format: uuid, required: true, type: string}
    record: {required: true, schema: RecordLink, type: object}
    revertible: {required: true, type: boolean}
    summary: {required: true, type: string}
    type: {required: true, type: string}
    version: {required: true, type: integer}
  HoldRoom:
    agreed_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    fee: {nullable: true, schema: TransferFields, type: object}
    hold_until: {format: date, nullable: false, required: true, type: string}
    move_in_date: {format: date, nullable: true, type: string}
    move_out_date: {format: date, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  IgnoreBankLine:
    reason: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ImportError:
    column: {nullable: true, required: true, type: string}
    message: {required: true, type: string}
    row: {required: true, type: integer}
  ImportField:
    choices: {items: {type: string}, type: array}
    description: {type: string}
    field: {required: true, type: string}
    in_template: {required: true, type: boolean}
    kind: {enum: [text, money, day, number, flag], required: true, type: string}
    label: {required: true, type: string}
    required: {required: true, type: boolean}
  ImportForm:
    bill_from: {type: string}
    corrections: {type: string}
    deposits_held: {enum: ['true', 'false'], type: string}
    file: {format: binary, required: true, type: string}
    leave_out: {type: string}
    mapping: {type: string}
  ImportReport:
    columns: {items: {schema: MatchedColumn, type: object}, required: true, type: array}
    created: {required: true, type: integer}
    errors: {items: {schema: ImportError, type: object}, required: true, type: array}
    import_id: {format: uuid, type: string}
    message: {type: string}
    preview: {items: {schema: PreviewRow, type: object}, type: array}
    questions: {items: {schema: ColumnQuestion, type: object}, type: array}
    summary: {schema: RentRollSummary, type: object}
    unchanged: {required: true, type: integer}
    unknown_values: {items: {schema: UnknownValue, type: object}, type: array}
    warnings: {items: {type: string}, required: true, type: array}
  ImportRun:
    id: {format: uuid, required: true, type: string}
    imported_at: {format: date-time, required: true, type: string}
    imported_by: {nullable: true, required: true, type: string}
    kind: {enum: [rent-roll, landlords, properties, rooms, tenants, tenancies, charges, assets], required: true, type: string}
    records: {items: {type: string}, required: true, type: array}
  InspectionItemView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    area: {maxLength: 200, nullable: true, required: true, type: string}
    asset: {nullable: true, required: true, schema: RecordLink, type: object}
    asset_id: {format: uuid, nullable: true, required: true, type: string}
    checked: {nullable: false, required: true, type: boolean}
    condition: {enum: [new, good, fair, poor, damaged, missing], nullable: false, required: true, type: string}
    deducted: {nullable: true, required: true, type: number}
    erased: {required: true, type: boolean}
    has_left: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    inspection: {required: true, schema: RecordLink, type: object}
    inspection_id: {format: uuid, nullable: false, required: true, type: string}
    inspection_item_number: {required: true, type: string}
    invoiced: {required: true, type: number}
    move_in: {nullable: true, required: true, schema: MoveInFinding, type: object}
    move_in_item_id: {format: uuid, nullable: true, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    photos: {items: {schema: ItemPhoto, type: object}, required: true, type: array}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    settlement: {nullable: true, required: true, schema: RecordLink, type: object}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    work_order: {nullable: true, required: true, schema: RecordLink, type: object}
  InspectionView:
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [start, complete, cancel, reopen, edit, delete], type: string}, required: true, type: array}
    checked_count: {required: true, type: integer}
    completed_on: {format: date, nullable: true, required: true, type: string}
    counterpart: {nullable: true, required: true, schema: RecordLink, type: object}
    damage_amount: {required: true, type: number}
    damage_count: {required: true, type: integer}
    date: {format: date, nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    inspection_number: {required: true, type: string}
    item_count: {required: true, type: integer}
    kind: {enum: [move_in, move_out], nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room: {required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: false, required: true, type: string}
    status: {enum: [open, in_progress, completed, cancelled], nullable: false, required: true, type: string}
    stay_id: {format: uuid, nullable: true, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
    title: {required: true, type: string}
    turnover: {nullable: true, required: true, schema: RecordLink, type: object}
    version: {required: true, type: integer}
  InviteStaff:
    email: {format: email, nullable: false, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], nullable: false, required: true, type: string}
  InvoiceLineView:
    amount: {required: true, type: number}
    description: {required: true, type: string}
    kind: {enum: [rent, deposit, utilities, deduction, other, discount], required: true, type: string}
    period_end: {format: date, nullable: true, required: true, type: string}
    period_start: {format: date, nullable: true, required: true, type: string}
    working: {items: {type: string}, required: true, type: array}
  InvoiceView:
    allocations: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    credit_notes: {items: {schema: CreditNoteView, type: object}, required: true, type: array}
    credited: {required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
    due_date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    invoice_number: {required: true, type: string}
    kind: {enum: [rent, rent_difference, deposit, utilities, charge, deductions, late_fee], nullable: false, required: true, type: string}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    lines: {items: {schema: InvoiceLineView, type: object}, required: true, type: array}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
    outstanding: {required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    run_id: {format: uuid, nullable: true, required: true, type: string}
    status: {enum: [open, overdue, paid, credited, written_off, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, required: true, type: string}
    tenant: {nullable: true, required: true, schema: ContactSummary, type: object}
    total: {required: true, type: number}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
    work_order: {nullable: true, required: true, schema: WorkOrderLink, type: object}
  IssueInvoice:
    date: {format: date, nullable: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    lines: {items: {schema: Charge, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  IssueSigningLink:
    signer_id: {format: uuid, nullable: false, required: true, type: string}
  Item:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    description: {maxLength: 200, nullable: false, required: true, type: string}
  ItemPhoto:
    id: {format: uuid, required: true, type: string}
    processing_status: {enum: [pending, ready, rejected], required: true, type: string}
  JobFailure:
    attempts: {required: true, type: integer}
    id: {required: true, type: string}
    last_tried_at: {format: date-time, nullable: true, required: true, type: string}
    name: {required: true, type: string}
    reason: {required: true, type: string}
    record: {nullable: true, required: true, schema: JobRecord, type: object}
    state: {enum: [delayed, failed], required: true, type: string}
  JobRecord:
    display_id: {required: true, type: string}
    label: {required: true, type: string}
  LandlordDebtView:
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [deposit, overpayment, repair_share], required: true, type: string}
    landlord: {nullable: true, required: true, schema: RecordLink, type: object}
    landlord_id: {format: uuid, nullable: true, required: true, type: string}
    lease: {required: true, schema: RecordLink, type: object}
    lease_id: {format: uuid, required: true, type: string}
    owed: {required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  LandlordEntry:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    id: {format: uuid, nullable: true, type: string}
    landlord_id: {format: uuid, nullable: true, type: string}
    main_landlord: {nullable: true, type: boolean}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    relationship_end_date: {format: date, nullable: true, type: string}
    relationship_start_date: {format: date, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
  LandlordProperty:
    id: {format: uuid, required: true, type: string}
    main_landlord: {required: true, type: boolean}
    operational_status: {enum: [active, renovation, inactive], nullable: false, required: true, type: string}
    property_block_number: {maxLength: 20, nullable: true, required: true, type: string}
    property_code: {maxLength: 3, nullable: false, required: true, type: string}
    property_district: {maxLength: 200, nullable: true, required: true, type: string}
    property_floor_number: {maxLength: 200, nullable: true, pattern: '^\d{2}$', required: true, type: string}
    property_id: {required: true, type: string}
    property_name: {maxLength: 200, nullable: false, required: true, type: string}
    property_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    property_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], nullable: false, required: true, type: string}
    property_unit_number: {maxLength: 20, nullable: true, pattern: '^\d{2,}[A-Za-z]?$', required: true, type: string}
  LandlordReceiptView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    debt: {required: true, schema: RecordLink, type: object}
    debt_id: {format: uuid, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_returned: {required: true, type: boolean}
    kind: {enum: [deposit, overpayment, repair_share], required: true, type: string}
    landlord: {nullable: true, required: true, schema: RecordLink, type: object}
    landlord_id: {format: uuid, nullable: true, required: true, type: string}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    lease: {required: true, schema: RecordLink, type: object}
    lease_id: {format: uuid, required: true, type: string}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    receipt_number: {required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [posted, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  LandlordView:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, required: true, type: array}
    alternate_email: {format: email, nullable: true, required: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, required: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, required: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', required: true, type: string}
    billing_city: {maxLength: 200, nullable: true, required: true, type: string}
    billing_country: {maxLength: 200, nullable: true, required: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_industry: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_position: {maxLength: 200, nullable: true, required: true, type: string}
    company_registration: {maxLength: 200, nullable: true, required: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, required: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, required: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, required: true, type: string}
    contact_type: {enum: [Landlord, Tenant, Property Agent, Vendor, Other], required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    properties: {items: {schema: LandlordProperty, type: object}, required: true, type: array}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_status: {enum: [active, inactive], nullable: false, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
    version: {required: true, type: integer}
  LastBackup:
    events: {required: true, type: integer}
    file: {required: true, type: string}
    files: {required: true, type: integer}
    lost_files: {required: true, type: integer}
    made_at: {format: date-time, required: true, type: string}
    size_bytes: {required: true, type: integer}
  LastOrder:
    id: {format: uuid, required: true, type: string}
    quantity: {required: true, type: integer}
    unit_price: {required: true, type: number}
    vendor_id: {format: uuid, required: true, type: string}
  LastReminder:
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    status: {enum: [queued, sent, failed, cancelled, opened], required: true, type: string}
  LateEntry:
    belongs_to: {required: true, type: string}
    counts_in: {required: true, type: string}
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
  LateFeeItem:
    amount: {required: true, type: number}
    days_overdue: {required: true, type: integer}
    due_date: {format: date, required: true, type: string}
    month: {required: true, type: string}
    name: {nullable: true, required: true, type: string}
    overdue_rent: {required: true, type: number}
    place: {required: true, type: string}
    rent_invoice_id: {format: uuid, required: true, type: string}
    rent_invoice_number: {required: true, type: string}
    tenancy_id: {format: uuid, required: true, type: string}
  LateFeeRun:
    count: {required: true, type: integer}
    date: {format: date, required: true, type: string}
    items: {items: {schema: LateFeeItem, type: object}, maxItems: 500, required: true, type: array}
    rule: {required: true, type: string}
    skipped: {items: {schema: SkippedLateFee, type: object}, maxItems: 500, required: true, type: array}
    skipped_count: {required: true, type: integer}
    total: {required: true, type: number}
  LateFeeTotals:
    charged: {required: true, type: number}
    outstanding: {required: true, type: number}
    waived: {required: true, type: number}
  LateFeeView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    charged: {required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    invoice: {nullable: true, required: true, schema: RecordLink, type: object}
    invoice_id: {format: uuid, nullable: true, required: true, type: string}
    late_fee_number: {required: true, type: string}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
    outstanding: {required: true, type: number}
    overdue_rent: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    rent_invoice: {required: true, schema: RecordLink, type: object}
    rent_invoice_id: {format: uuid, nullable: false, required: true, type: string}
    status: {enum: [charged, waived, cancelled], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
    waive_reason: {maxLength: 200, nullable: true, required: true, type: string}
    waived_on: {format: date, nullable: true, required: true, type: string}
  Layout:
    amount: {nullable: true, type: string}
    answers: {items: {type: string}, type: object}
    balance: {nullable: true, type: string}
    credit: {nullable: true, type: string}
    currency: {items: {type: string}, type: array}
    date: {nullable: true, type: string}
    debit: {nullable: true, type: string}
    description: {items: {type: string}, required: true, type: array}
    direction: {nullable: true, type: string}
    fee: {items: {type: string}, type: array}
    ignore: {items: {type: string}, type: array}
    opening_balance: {nullable: true, type: string}
    status: {items: {type: string}, type: array}
  LeaseDeposit:
    agreed: {required: true, type: number}
    hand_back_id: {format: uuid, nullable: true, required: true, type: string}
    lodged: {required: true, type: number}
    opening: {required: true, type: number}
    renewal_id: {format: uuid, nullable: true, required: true, type: string}
    suggested: {required: true, type: number}
    unbilled: {required: true, type: number}
    unpaid: {required: true, type: number}
  LeaseEntry:
    bill_from: {format: date, nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    end_date: {format: date, nullable: false, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    id: {format: uuid, nullable: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    signed_date: {format: date, nullable: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    stamp_duty_paid_date: {format: date, nullable: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, type: string}
    start_date: {format: date, nullable: false, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  LeaseSummary:
    bill_from: {format: date, nullable: true, required: true, type: string}
    current_rent: {nullable: false, required: true, type: number}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, required: true, type: number}
    deposit_paid_date: {format: date, nullable: true, required: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, required: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    handed_back_on: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    lease_id: {required: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, required: true, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, required: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    rent_changes: {items: {schema: RentChangeView, type: object}, required: true, type: array}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    signed_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    stamp_duty_bill_id: {format: uuid, nullable: true, required: true, type: string}
    stamp_duty_due_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_paid_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, required: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  LetRoom:
    bill_from: {format: date, nullable: true, type: string}
    billing_cycle: {enum: [calendar, anniversary], nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    deposit_refund_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    deposit_refund_date: {format: date, nullable: true, type: string}
    deposit_refund_notes: {maxLength: 5000, nullable: true, type: string}
    deposit_refund_status: {maxLength: 200, nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Unfurnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    occupants_number: {maximum: 50, minimum: 1, nullable: true, type: integer}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    period_start_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    renewal_date: {format: date, nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    rolling: {nullable: true, type: boolean}
    room_id: {format: uuid, nullable: false, required: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    start_date: {format: date, nullable: false, required: true, type: string}
    tenants: {items: {schema: TenantEntry, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_allowed: {nullable: true, type: boolean}
    termination_approved_date: {format: date, nullable: true, type: string}
    termination_notes: {maxLength: 5000, nullable: true, type: string}
    termination_notice_days: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_penalty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    termination_penalty_type: {maxLength: 200, nullable: true, type: string}
    termination_requested_date: {format: date, nullable: true, type: string}
    utilities_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    utility_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
  LineCategory:
    account: {required: true, type: string}
    account_name: {required: true, type: string}
    amount: {required: true, type: number}
    place: {required: true, type: string}
    property_id: {format: uuid, required: true, type: string}
  LineTransfer:
    amount: {required: true, type: number}
    bank_account_id: {format: uuid, required: true, type: string}
    line_id: {format: uuid, nullable: true, required: true, type: string}
    line_number: {nullable: true, required: true, type: string}
    name: {required: true, type: string}
  LinkRequest:
    email: {format: email, nullable: false, required: true, type: string}
  LinkRequestAnswer:
    message: {required: true, type: string}
  LinkToken:
    token: {maxLength: 200, nullable: false, required: true, type: string}
  ListedDistrict:
    code: {required: true, type: string}
    name: {required: true, type: string}
  ListedRoom:
    amenities: {items: {enum: [Aircon, Wi-Fi, Private bathroom, Desk, Wardrobe, Balcony, TV, Fridge, Washing machine, Cooking allowed, Cleaning included, Swimming pool, Gym, Near MRT], type: string}, nullable: true, required: true, type: array}
    asking_rent: {required: true, type: number}
    available_from: {format: date, required: true, type: string}
    district: {nullable: true, required: true, schema: ListedDistrict, type: object}
    furniture_bed_type: {enum: [Single, Super Single, Queen, King, Bunk], nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    photo_url: {nullable: true, required: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], required: true, type: string}
    room_sqft: {maximum: 999999, minimum: 0, nullable: true, required: true, type: number}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, required: true, type: string}
  ListingPage:
    districts: {items: {schema: ListedDistrict, type: object}, required: true, type: array}
    page: {required: true, type: integer}
    page_count: {required: true, type: integer}
    room_types: {items: {enum: [MBR, CMR, STU, Whole Unit], type: string}, required: true, type: array}
    rooms: {items: {schema: ListedRoom, type: object}, required: true, type: array}
    total: {required: true, type: integer}
  LogoView:
    data_url: {required: true, type: string}
  LoseEnquiry:
    lost_reason: {maxLength: 200, nullable: false, required: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  LostRentTotals:
    lost_per_month: {required: true, type: number}
    lost_so_far: {required: true, type: number}
    rooms_at_asking_rent: {required: true, type: integer}
    rooms_at_last_rent: {required: true, type: integer}
    rooms_left_out: {required: true, type: integer}
  MailStatus:
    batches: {items: {schema: BatchProgress, type: object}, required: true, type: array}
    from: {nullable: true, required: true, type: string}
    is_demo: {required: true, type: boolean}
    is_set_up: {required: true, type: boolean}
    problem: {nullable: true, required: true, type: string}
    queued: {required: true, type: integer}
  MakeAgreement:
    template_id: {format: uuid, nullable: false, required: true, type: string}
  MakeTenantRequest:
    end_date: {format: date, nullable: true, type: string}
    kind: {enum: [renewal, notice], nullable: false, required: true, type: string}
    message: {maxLength: 1000, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
  MarkPaymentBatchPaid:
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  MarkPaymentBatchUnpaid:
    reason: {maxLength: 100, nullable: false, required: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  MatchBankLine:
    parts: {items: {schema: MatchPart, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  MatchPart:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    bank_charge: {maximum: 100, minimum: 0, nullable: true, type: number}
    bill_id: {format: uuid, nullable: true, type: string}
    booking_fee_id: {format: uuid, nullable: true, type: string}
    is_new: {nullable: true, type: boolean}
    is_return: {nullable: true, type: boolean}
    landlord_debt_id: {format: uuid, nullable: true, type: string}
    landlord_receipt_id: {format: uuid, nullable: true, type: string}
    payee_id: {format: uuid, nullable: true, type: string}
    payment_batch_id: {format: uuid, nullable: true, type: string}
    payment_id: {format: uuid, nullable: true, type: string}
    receipt_id: {format: uuid, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
  MatchView:
    amount: {required: true, type: number}
    bank_charge: {required: true, type: number}
    batch_id: {format: uuid, nullable: true, required: true, type: string}
    batch_number: {nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_made: {required: true, type: boolean}
    is_return: {required: true, type: boolean}
    name: {nullable: true, required: true, type: string}
    place: {required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  MatchedColumn:
    field: {nullable: true, required: true, type: string}
    header: {required: true, type: string}
  MatchingRoom:
    asking_rent: {nullable: true, required: true, type: number}
    free_from: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    room: {required: true, schema: RoomSummary, type: object}
  MatchingRooms:
    rooms: {items: {schema: MatchingRoom, type: object}, required: true, type: array}
    total: {required: true, type: integer}
  MessageDraft:
    address: {nullable: true, required: true, type: string}
    attachment: {nullable: true, required: true, type: string}
    name: {required: true, type: string}
    recipient_id: {format: uuid, required: true, type: string}
    subject: {required: true, type: string}
    text: {required: true, type: string}
    warning: {nullable: true, required: true, type: string}
  MessageKindView:
    body: {required: true, type: string}
    fields: {items: {type: string}, required: true, type: object}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice, ticket_update, portal_link, signature_request, invitation, password_reset, assignment, test], required: true, type: string}
    label: {required: true, type: string}
    subject: {required: true, type: string}
  MessagePlan:
    recipients: {items: {schema: PlannedMessage, type: object}, required: true, type: array}
    skipped: {items: {schema: PlannedMessage, type: object}, required: true, type: array}
  MessageRecipient:
    display_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    label: {required: true, type: string}
    resource: {required: true, type: string}
  MessageView:
    about: {nullable: true, required: true, schema: RecordLink, type: object}
    address: {maxLength: 200, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [retry, cancel], type: string}, required: true, type: array}
    batch_id: {format: uuid, nullable: true, required: true, type: string}
    body: {maxLength: 5000, nullable: true, required: true, type: string}
    channel: {enum: [email, whatsapp], nullable: false, required: true, type: string}
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    entity_type: {maxLength: 200, nullable: false, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice, ticket_update, portal_link, signature_request, invitation, password_reset, assignment, test], nullable: false, required: true, type: string}
    last_error: {nullable: true, required: true, type: string}
    message_number: {required: true, type: string}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    recipient: {required: true, schema: MessageRecipient, type: object}
    recipient_id: {format: uuid, nullable: false, required: true, type: string}
    sent_at: {format: date-time, nullable: true, required: true, type: string}
    status: {enum: [queued, sent, failed, cancelled, opened], nullable: false, required: true, type: string}
    subject: {maxLength: 200, nullable: true, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  MessageWordingView:
    body: {maxLength: 5000, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice, ticket_update, portal_link, signature_request, invitation, password_reset, assignment, test], nullable: false, required: true, type: string}
    message_wording_number: {required: true, type: string}
    subject: {maxLength: 200, nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  MissingValue:
    id: {format: uuid, nullable: true, required: true, type: string}
    label: {required: true, type: string}
    name: {required: true, type: string}
    resource: {required: true, type: string}
  MoneyAccountBalance:
    balance: {required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    name: {required: true, type: string}
  MoneyAccountView:
    banking_account_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, required: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, required: true, type: string}
    display_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_archived: {nullable: true, required: true, type: boolean}
    is_cash: {required: true, type: boolean}
    is_main: {required: true, type: boolean}
    name: {maxLength: 100, nullable: false, required: true, type: string}
    opening_balance: {maximum: 999999999.99, minimum: -999999999.99, nullable: true, required: true, type: number}
    opening_date: {format: date, nullable: true, required: true, type: string}
    opening_entry: {required: true, type: number}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  MoneyMovement:
    account: {enum: [receivable, payable, deposits, deposits_lodged, due_from_landlords], required: true, type: string}
    amount: {required: true, type: number}
    description: {required: true, type: string}
    month: {required: true, type: string}
    reference: {nullable: true, required: true, type: string}
  MonthChange:
    action: {enum: [closed, reopened], required: true, type: string}
    at: {format: date-time, required: true, type: string}
    by: {nullable: true, required: true, schema: Person, type: object}
    month: {required: true, type: string}
    open_items: {items: {schema: OpenItem, type: object}, required: true, type: array}
    reason: {nullable: true, required: true, type: string}
  MonthCheck:
    check: {enum: [rent_run, utilities_recharged, nothing_unmatched, bank_agreed], required: true, type: string}
    count: {required: true, type: integer}
    notes: {items: {type: string}, required: true, type: array}
    records: {items: {schema: RecordLink, type: object}, maxItems: 5, required: true, type: array}
  MonthResult:
    costs: {required: true, type: number}
    income: {required: true, type: number}
    margin: {required: true, type: number}
    month: {required: true, type: string}
  MonthView:
    closings: {items: {schema: MonthChange, type: object}, required: true, type: array}
    costs: {required: true, type: number}
    has_ended: {required: true, type: boolean}
    id: {required: true, type: string}
    income: {required: true, type: number}
    month: {required: true, type: string}
    profit: {required: true, type: number}
    status: {enum: [open, closed], required: true, type: string}
  MonthWithChecklist:
    checklist: {items: {schema: MonthCheck, type: object}, required: true, type: array}
    closings: {items: {schema: MonthChange, type: object}, required: true, type: array}
    costs: {required: true, type: number}
    has_ended: {required: true, type: boolean}
    id: {required: true, type: string}
    income: {required: true, type: number}
    month: {required: true, type: string}
    profit: {required: true, type: number}
    status: {enum: [open, closed], required: true, type: string}
  MoveAsset:
    property_id: {format: uuid, nullable: true, type: string}
    room_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  MoveBookingFee:
    bank_account_id: {format: uuid, nullable: false, required: true, type: string}
  MoveInChecklist:
    is_complete: {required: true, type: boolean}
    is_current: {required: true, type: boolean}
    stamp_duty: {nullable: true, required: true, type: number}
    stamp_duty_due: {format: date, nullable: true, required: true, type: string}
    steps: {items: {schema: ChecklistStep, type: object}, required: true, type: array}
  MoveInFinding:
    condition: {enum: [new, good, fair, poor, damaged, missing], required: true, type: string}
    notes: {nullable: true, required: true, type: string}
    photos: {items: {schema: ItemPhoto, type: object}, required: true, type: array}
  MoveLandlordReceipt:
    bank_account_id: {format: uuid, nullable: false, required: true, type: string}
  MovePayment:
    bank_account_id: {format: uuid, nullable: false, required: true, type: string}
  MoveReceipt:
    bank_account_id: {format: uuid, nullable: false, required: true, type: string}
  MoveVisit:
    scheduled_date: {format: date, nullable: false, required: true, type: string}
    visit_date: {format: date, nullable: false, required: true, type: string}
  NewApiKey:
    api_key_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    secret: {nullable: true, required: true, type: string}
    secret_ending: {required: true, type: string}
    status: {enum: [active, revoked], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  NextRentRun:
    date: {format: date, nullable: true, required: true, type: string}
    month: {nullable: true, required: true, type: string}
  Notification:
    amount: {nullable: true, required: true, type: number}
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    due_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    importance: {maximum: 100, minimum: 0, required: true, type: integer}
    is_about_work: {required: true, type: boolean}
    is_minor: {required: true, type: boolean}
    kind: {enum: [property_lease_expiry, stamp_duty_due, tenancy_expiry, visa_expiry, student_pass_expiry, tenancy_without_terms, upload_rejected, batch_awaits_approval, recurring_bill_stopped, recurring_bill_outlasts_lease, bill_may_be_doubled, rent_overdue, landlord_deposit_overdue, urgent_ticket, renovation_overdue, delivery_overdue, low_stock, enquiry_received, hold_expiry, booking_fee_unsettled, signature_declined, signature_request_expired, tenant_request, tenant_reported, tenant_replied, message_failed], required: true, type: string}
    message: {required: true, type: string}
    overdue: {required: true, type: boolean}
    record: {required: true, schema: RecordPointer, type: object}
    snoozed_until: {format: date, nullable: true, required: true, type: string}
    subject: {required: true, type: string}
  Notifications:
    alerts: {items: {schema: Alert, type: object}, required: true, type: array}
    items: {items: {schema: Notification, type: object}, maxItems: 100, required: true, type: array}
    minor_total: {required: true, type: integer}
    snoozed: {items: {schema: Notification, type: object}, maxItems: 100, required: true, type: array}
    snoozed_total: {required: true, type: integer}
    total: {required: true, type: integer}
  OccupancyMonth:
    available_days: {required: true, type: integer}
    let_days: {required: true, type: integer}
    month: {required: true, type: string}
    occupancy_percent: {nullable: true, required: true, type: number}
  OccupancyToday:
    available_rooms: {required: true, type: integer}
    let_rooms: {required: true, type: integer}
    occupancy_percent: {nullable: true, required: true, type: number}
    properties: {items: {schema: PropertyRooms, type: object}, required: true, type: array}
  Occupant:
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, required: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    main_tenant: {required: true, type: boolean}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    relationship_end_date: {format: date, nullable: true, required: true, type: string}
    relationship_start_date: {format: date, nullable: true, required: true, type: string}
    stay_end_date: {format: date, nullable: true, required: true, type: string}
    stay_start_date: {format: date, required: true, type: string}
    stay_status: {enum: [awaiting_terms, upcoming, active, ended, cancelled], required: true, type: string}
    tenant_id: {format: uuid, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
  OfferedDeduction:
    amount: {required: true, type: number}
    description: {required: true, type: string}
    found_in: {required: true, type: string}
    invoiced: {required: true, type: number}
    source_id: {format: uuid, required: true, type: string}
  OpenDebt:
    description: {required: true, type: string}
    due_date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    outstanding: {required: true, type: number}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  OpenInWhatsApp:
    body: {maxLength: 5000, nullable: true, type: string}
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice], nullable: false, required: true, type: string}
    recipient_id: {format: uuid, nullable: true, type: string}
    subject: {maxLength: 200, nullable: true, type: string}
    text: {maxLength: 5000, nullable: true, type: string}
  OpenItem:
    check: {enum: [rent_run, utilities_recharged, nothing_unmatched, bank_agreed], required: true, type: string}
    count: {required: true, type: integer}
  OpenWork:
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    available_actions: {items: {type: string}, required: true, type: array}
    display_id: {required: true, type: string}
    done_work_orders: {required: true, type: integer}
    due_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    open_work_orders: {required: true, type: integer}
    priority: {enum: [urgent, high, normal, low], nullable: true, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    resource: {enum: [tasks, tickets, maintenance, inspections], required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    status: {required: true, type: string}
    subject: {nullable: true, required: true, type: string}
    time: {nullable: true, required: true, type: string}
    title: {required: true, type: string}
    vendor_name: {nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  OperationalOverview:
    agenda: {required: true, schema: Agenda, type: object}
    months: {items: {schema: OccupancyMonth, type: object}, required: true, type: array}
    today: {required: true, schema: OccupancyToday, type: object}
  OrderLine:
    category: {enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: true, type: string}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    kind: {enum: [asset, supply, service], nullable: false, required: true, type: string}
    quantity: {maximum: 999999, minimum: 1, nullable: false, required: true, type: integer}
    room_ids: {items: {format: uuid, type: string}, maxItems: 50, nullable: true, type: array}
    supply_id: {format: uuid, nullable: true, type: string}
    unit_price: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
  OrderLineView:
    amount: {required: true, type: number}
    category: {enum: [bed, mattress, wardrobe, desk, chair, sofa, table, aircon, appliance, electronics, lighting, furnishing, other], nullable: true, required: true, type: string}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    kind: {enum: [asset, supply, service], nullable: false, required: true, type: string}
    line: {required: true, type: integer}
    quantity: {maximum: 999999, minimum: 1, nullable: false, required: true, type: integer}
    received: {required: true, type: integer}
    room_ids: {items: {format: uuid, type: string}, maxItems: 50, nullable: true, required: true, type: array}
    supply_id: {format: uuid, nullable: true, required: true, type: string}
    unit_price: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
  OrderRepair:
    assignee_id: {format: uuid, nullable: true, type: string}
    scheduled_date: {format: date, nullable: true, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
  OrderTotals:
    cancelled: {required: true, type: integer}
    committed: {required: true, type: number}
    count: {required: true, type: integer}
    received_total: {required: true, type: number}
    total: {required: true, type: number}
  OrderTurnover:
    assignee_id: {format: uuid, nullable: true, type: string}
    scheduled_date: {format: date, nullable: true, type: string}
    vendor_id: {format: uuid, nullable: true, type: string}
  OtherSuggestion:
    action: {enum: [categorise, transfer, match], required: true, type: string}
    amount: {required: true, type: number}
    body: {required: true, type: object}
    date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_likely: {required: true, type: boolean}
    name: {required: true, type: string}
    place: {nullable: true, required: true, type: string}
    reason: {enum: [other_side, approved_batch, paid_batch, returned_batch, landlord_receipt, landlord_debt, booking_fee, rule], required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  PageImage:
    image: {required: true, type: string}
    text: {required: true, type: string}
  PageRequest:
    page: {maximum: 100, minimum: 1, nullable: false, required: true, type: integer}
    token: {maxLength: 200, nullable: false, required: true, type: string}
  PartyChoice:
    field: {nullable: true, required: true, type: string}
    party: {enum: [landlord, tenant], required: true, type: string}
  PassedOver:
    id: {format: uuid, required: true, type: string}
    months: {required: true, type: integer}
    place: {required: true, type: string}
    reference: {required: true, type: string}
    resource: {enum: [tenancies, property-leases], required: true, type: string}
  PasswordCheck:
    current_password: {format: password, nullable: false, required: true, type: string}
  PauseRecurringBill:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  PauseService:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  PayLeaseDeposit:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    leave_to_pay: {nullable: true, type: boolean}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  PayStampDuty:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    leave_to_pay: {nullable: true, type: boolean}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  Payback:
    cumulative: {required: true, type: number}
    fit_out: {required: true, type: number}
    lease_end: {format: date, nullable: true, required: true, type: string}
    month_end_forecast: {nullable: true, required: true, type: number}
    months: {items: {schema: PaybackMonth, type: object}, required: true, type: array}
    payback_month: {nullable: true, required: true, type: string}
    recent_months: {required: true, type: integer}
    recent_rate: {nullable: true, required: true, type: number}
    status: {enum: [no_costs, paid_back, expected, too_early, never], required: true, type: string}
    within_lease: {nullable: true, required: true, type: boolean}
  PaybackMonth:
    cumulative: {required: true, type: number}
    fit_out: {required: true, type: number}
    margin: {required: true, type: number}
    month: {required: true, type: string}
  Payee:
    banking_account_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, required: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    resource: {required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
  Payer:
    banking_account_name: {nullable: true, required: true, type: string}
    banking_account_number: {nullable: true, required: true, type: string}
    banking_bank_name: {nullable: true, required: true, type: string}
    id: {format: uuid, nullable: true, required: true, type: string}
    name: {nullable: true, required: true, type: string}
  PaymentBatchView:
    approved_on: {format: date, nullable: true, required: true, type: string}
    approver: {nullable: true, required: true, type: string}
    available_actions: {items: {enum: [approve, mark-paid, mark-unpaid, remove-bills, cancel, edit], type: string}, required: true, type: array}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    batch_number: {required: true, type: string}
    bill_count: {required: true, type: integer}
    cancellation_reason: {maxLength: 200, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    paid_on: {format: date, nullable: true, required: true, type: string}
    status: {enum: [awaiting_approval, approved, paid, cancelled], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    total: {required: true, type: number}
    transfer_count: {required: true, type: integer}
    version: {required: true, type: integer}
  PaymentPromiseView:
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    payment_promise_number: {required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: false, required: true, schema: RecordLink, type: object}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  PaymentView:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    bill: {required: true, schema: BillSummary, type: object}
    bill_id: {format: uuid, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_returned: {required: true, type: boolean}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    payee: {nullable: true, required: true, schema: Payee, type: object}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, required: true, type: string}
    payment_number: {required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [posted, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  Person:
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
  PhotoSummary:
    count: {required: true, type: integer}
    first_id: {format: uuid, nullable: true, required: true, type: string}
  Phrase:
    record: {nullable: true, required: true, schema: RecordPointer, type: object}
    text: {required: true, type: string}
  PlannedBill:
    amount: {required: true, type: number}
    description: {required: true, type: string}
    due_date: {format: date, required: true, type: string}
    month: {required: true, type: string}
    name: {nullable: true, required: true, type: string}
    place: {required: true, type: string}
    set_off: {required: true, type: number}
  PlannedItem:
    amount: {required: true, type: number}
    description: {required: true, type: string}
    due_date: {format: date, required: true, type: string}
    month: {required: true, type: string}
    name: {nullable: true, required: true, type: string}
    place: {required: true, type: string}
  PlannedMessage:
    address: {nullable: true, required: true, type: string}
    amount: {nullable: true, required: true, type: number}
    entity_id: {format: uuid, required: true, type: string}
    is_repeat: {required: true, type: boolean}
    name: {nullable: true, required: true, type: string}
    place: {nullable: true, required: true, type: string}
    reason: {nullable: true, required: true, type: string}
    recipient_id: {format: uuid, nullable: true, required: true, type: string}
    reference: {required: true, type: string}
  PlannedVisitsBill:
    amount: {required: true, type: number}
    property_id: {format: uuid, required: true, type: string}
    property_name: {required: true, type: string}
    visits: {items: {schema: UnbilledVisit, type: object}, required: true, type: array}
  PortalAccess:
    last_signed_in_at: {format: date-time, nullable: true, required: true, type: string}
    status: {enum: [open, ended, no_account], required: true, type: string}
  PortalAccount:
    balance: {required: true, type: number}
    deposit_held: {required: true, type: number}
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_former: {required: true, type: boolean}
    is_leaving: {required: true, type: boolean}
    itemised_since: {format: date, nullable: true, required: true, type: string}
    next_due_date: {format: date, nullable: true, required: true, type: string}
    open_requests: {items: {schema: PortalRequest, type: object}, required: true, type: array}
    overdue: {required: true, type: number}
    payment_reference: {required: true, type: string}
    paynow_payload: {nullable: true, required: true, type: string}
    paynow_proxy: {nullable: true, required: true, type: string}
    property: {required: true, type: string}
    refund_due: {required: true, type: number}
    refunded: {required: true, type: number}
    room: {required: true, type: string}
    start_date: {format: date, nullable: true, required: true, type: string}
  PortalComment:
    author: {nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_own: {required: true, type: boolean}
    text: {required: true, type: string}
    written_at: {format: date-time, required: true, type: string}
  PortalDocument:
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [agreement, inspection, settlement], required: true, type: string}
    path: {required: true, type: string}
    title: {required: true, type: string}
  PortalHome:
    balance: {required: true, type: number}
    deposit_held: {required: true, type: number}
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_former: {required: true, type: boolean}
    is_leaving: {required: true, type: boolean}
    itemised_since: {format: date, nullable: true, required: true, type: string}
    next_due_date: {format: date, nullable: true, required: true, type: string}
    open_requests: {items: {schema: PortalRequest, type: object}, required: true, type: array}
    other_accounts: {items: {schema: PortalAccount, type: object}, required: true, type: array}
    overdue: {required: true, type: number}
    payment_reference: {required: true, type: string}
    paynow_payload: {nullable: true, required: true, type: string}
    paynow_proxy: {nullable: true, required: true, type: string}
    property: {required: true, type: string}
    refund_due: {required: true, type: number}
    refunded: {required: true, type: number}
    room: {required: true, type: string}
    start_date: {format: date, nullable: true, required: true, type: string}
    tenant_name: {required: true, type: string}
  PortalInvoice:
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
    due_date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    invoice_number: {required: true, type: string}
    outstanding: {required: true, type: number}
    status: {enum: [open, overdue, paid, credited, written_off, void], required: true, type: string}
    total: {required: true, type: number}
  PortalLink:
    link: {nullable: true, required: true, type: string}
    token: {nullable: true, required: true, type: string}
  PortalLinkToken:
    token: {maxLength: 200, nullable: false, required: true, type: string}
  PortalOperator:
    address: {nullable: true, required: true, type: string}
    is_demo: {required: true, type: boolean}
    logo_url: {nullable: true, required: true, type: string}
    name: {nullable: true, required: true, type: string}
    sends_email: {required: true, type: boolean}
  PortalPhoto:
    id: {format: uuid, required: true, type: string}
    processing_status: {enum: [pending, ready, rejected], required: true, type: string}
  PortalPhotoUpload:
    file: {format: binary, required: true, type: string}
  PortalReceipt:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    payment_method: {nullable: true, required: true, type: string}
    receipt_number: {required: true, type: string}
    status: {enum: [received, returned, void], required: true, type: string}
  PortalReply:
    text: {maxLength: 5000, nullable: false, required: true, type: string}
  PortalRequest:
    author: {required: true, type: string}
    date: {format: date, required: true, type: string}
    kind: {enum: [renewal, notice], required: true, type: string}
  PortalSession:
    access_token: {required: true, type: string}
    expires_at: {required: true, type: number}
    token_type: {enum: [bearer], required: true, type: string}
  PortalSessionToken:
    access_token: {maxLength: 200, nullable: false, required: true, type: string}
  PortalStatementLine:
    amount: {required: true, type: number}
    balance: {required: true, type: number}
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
    reference: {required: true, type: string}
  PortalTicket:
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], required: true, type: string}
    comments: {items: {schema: PortalComment, type: object}, required: true, type: array}
    description: {nullable: true, required: true, type: string}
    has_reply: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    photos: {items: {schema: PortalPhoto, type: object}, required: true, type: array}
    reported_at: {format: date-time, required: true, type: string}
    status: {enum: [open, in_progress, waiting, resolved], required: true, type: string}
    ticket_number: {required: true, type: string}
    title: {required: true, type: string}
  PortalTicketSummary:
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], required: true, type: string}
    has_reply: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    reported_at: {format: date-time, required: true, type: string}
    status: {enum: [open, in_progress, waiting, resolved], required: true, type: string}
    ticket_number: {required: true, type: string}
    title: {required: true, type: string}
  PreviewAgreement:
    body: {maxLength: 200000, nullable: true, type: string}
    name: {maxLength: 100, nullable: true, type: string}
    template_id: {format: uuid, nullable: true, type: string}
  PreviewLine:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
    is_duplicate: {required: true, type: boolean}
    may_repeat: {required: true, type: boolean}
  PreviewMessages:
    again: {nullable: true, type: boolean}
    body: {maxLength: 5000, nullable: true, type: string}
    channel: {default: email, enum: [email, whatsapp], nullable: false, type: string}
    ids: {items: {format: uuid, type: string}, maxItems: 1000, nullable: true, type: array}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice], nullable: false, required: true, type: string}
    month: {nullable: true, pattern: '^\d{4}-\d{2}$', type: string}
    run_id: {format: uuid, nullable: true, type: string}
    subject: {maxLength: 200, nullable: true, type: string}
    unpaid_only: {nullable: true, type: boolean}
  PreviewRow:
    cells: {items: {type: string}, required: true, type: array}
    row: {required: true, type: integer}
  ProcurementView:
    approved_on: {format: date, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [approve, receive, close, cancel, revise, reopen, edit, delete], type: string}, required: true, type: array}
    committed: {required: true, type: number}
    expected_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    lines: {items: {schema: OrderLineView, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    procurement_number: {required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    received_total: {required: true, type: number}
    renovation: {nullable: true, required: true, schema: RecordLink, type: object}
    renovation_id: {format: uuid, nullable: true, required: true, type: string}
    rooms: {items: {schema: RoomSummary, type: object}, required: true, type: array}
    status: {enum: [draft, approved, partly_received, received, closed, cancelled], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    total: {required: true, type: number}
    vendor: {required: true, schema: ContactSummary, type: object}
    vendor_id: {format: uuid, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  PropertyLandlord:
    banking_account_name: {nullable: true, required: true, type: string}
    banking_account_number: {nullable: true, required: true, type: string}
    banking_bank_name: {nullable: true, required: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    landlord_id: {format: uuid, required: true, type: string}
    main_landlord: {required: true, type: boolean}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    relationship_end_date: {format: date, nullable: true, required: true, type: string}
    relationship_start_date: {format: date, nullable: true, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
  PropertyLeaseFields:
    bill_from: {format: date, nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, required: true, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    signed_date: {format: date, nullable: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    stamp_duty_paid_date: {format: date, nullable: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, type: string}
  PropertyLeaseView:
    bill_from: {format: date, nullable: true, required: true, type: string}
    current_rent: {nullable: false, required: true, type: number}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, required: true, type: number}
    deposit_paid_date: {format: date, nullable: true, required: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Not Furnished], nullable: true, required: true, type: string}
    furniture_included: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    goodfaith_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    handed_back_on: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    lease_id: {required: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, required: true, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    renovation_allowed: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    rent_changes: {items: {schema: RentChangeView, type: object}, required: true, type: array}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    signed_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    stamp_duty_bill_id: {format: uuid, nullable: true, required: true, type: string}
    stamp_duty_due_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_paid_date: {format: date, nullable: true, required: true, type: string}
    stamp_duty_status: {enum: [pending, paid, waived, exempted], nullable: true, required: true, type: string}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [upcoming, active, ended], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    utilities_included: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  PropertyMoney:
    deposits_held: {required: true, type: number}
    landlord_share_waiting: {required: true, type: number}
    months: {items: {schema: MonthResult, type: object}, required: true, type: array}
    owed_by_tenants: {required: true, type: number}
    owed_to_others: {required: true, type: number}
  PropertyName:
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
  PropertyOptions:
    operational_status: {items: {enum: [active, renovation, inactive], type: string}, required: true, type: array}
    property_type: {items: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], type: string}, required: true, type: array}
  PropertyResult:
    costs: {required: true, type: number}
    income: {required: true, type: number}
    margin: {required: true, type: number}
    property_code: {required: true, type: string}
    property_id: {format: uuid, required: true, type: string}
    property_name: {required: true, type: string}
  PropertyRooms:
    available_rooms: {required: true, type: integer}
    let_rooms: {required: true, type: integer}
    property_code: {required: true, type: string}
    property_id: {format: uuid, required: true, type: string}
    property_name: {required: true, type: string}
  PropertySummary:
    id: {format: uuid, required: true, type: string}
    operational_status: {enum: [active, renovation, inactive], nullable: false, required: true, type: string}
    property_block_number: {maxLength: 20, nullable: true, required: true, type: string}
    property_code: {maxLength: 3, nullable: false, required: true, type: string}
    property_district: {maxLength: 200, nullable: true, required: true, type: string}
    property_floor_number: {maxLength: 200, nullable: true, pattern: '^\d{2}$', required: true, type: string}
    property_id: {required: true, type: string}
    property_name: {maxLength: 200, nullable: false, required: true, type: string}
    property_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    property_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], nullable: false, required: true, type: string}
    property_unit_number: {maxLength: 20, nullable: true, pattern: '^\d{2,}[A-Za-z]?$', required: true, type: string}
  PropertyView:
    acquisition_agent_id: {format: uuid, nullable: true, required: true, type: string}
    acquisition_keys_received_date: {format: date, nullable: true, required: true, type: string}
    acquisition_source: {maxLength: 200, nullable: true, required: true, type: string}
    acquisition_viewing_date: {format: date, nullable: true, required: true, type: string}
    agent: {nullable: true, required: true, schema: ContactSummary, type: object}
    available_rooms: {required: true, type: integer}
    id: {format: uuid, required: true, type: string}
    landlords: {items: {schema: PropertyLandlord, type: object}, required: true, type: array}
    lease: {nullable: true, required: true, schema: LeaseSummary, type: object}
    leased_until: {format: date, nullable: true, required: true, type: string}
    let_rooms: {required: true, type: integer}
    operational_status: {enum: [active, renovation, inactive], nullable: false, required: true, type: string}
    property_block_number: {maxLength: 20, nullable: true, required: true, type: string}
    property_code: {maxLength: 3, nullable: false, required: true, type: string}
    property_district: {maxLength: 200, nullable: true, required: true, type: string}
    property_floor_number: {maxLength: 200, nullable: true, pattern: '^\d{2}$', required: true, type: string}
    property_id: {required: true, type: string}
    property_name: {maxLength: 200, nullable: false, required: true, type: string}
    property_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    property_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    property_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    property_type: {enum: [Condominium, Bungalow, Semi-Detached, Terraced, Townhouse, Apartment, Shophouse, Other], nullable: false, required: true, type: string}
    property_unit_number: {maxLength: 20, nullable: true, pattern: '^\d{2,}[A-Za-z]?$', required: true, type: string}
    room_count: {required: true, type: integer}
    specs_higher_cap_registered: {nullable: true, required: true, type: boolean}
    specs_total_bedrooms: {maximum: 999, minimum: 0, nullable: true, required: true, type: integer}
    specs_total_cmr: {maximum: 99, minimum: 0, nullable: true, required: true, type: integer}
    specs_total_mbr: {maximum: 99, minimum: 0, nullable: true, required: true, type: integer}
    specs_total_sqft: {maximum: 999999, minimum: 0, nullable: true, required: true, type: number}
    specs_total_stu: {maximum: 99, minimum: 0, nullable: true, required: true, type: integer}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    total_rooms: {nullable: true, required: true, type: integer}
    version: {required: true, type: integer}
  ProposedTerms:
    bill_from: {format: date, nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    start_date: {format: date, nullable: false, type: string}
  PublicEnquiry:
    budget: {maximum: 99999, minimum: 0, nullable: true, type: number}
    email: {format: email, nullable: true, type: string}
    message: {maxLength: 1000, nullable: true, type: string}
    move_in_date: {format: date, nullable: true, type: string}
    name: {maxLength: 100, nullable: false, required: true, type: string}
    partner_name: {maxLength: 100, nullable: true, type: string}
    phone: {maxLength: 30, nullable: true, pattern: '^\+?[\s().-]*(\d[\s().-]*){7,15}$', type: string}
    room_id: {format: uuid, nullable: true, type: string}
  QuestionOption:
    label: {required: true, type: string}
    value: {required: true, type: string}
  QueueCounts:
    active: {required: true, type: integer}
    delayed: {required: true, type: integer}
    failed: {required: true, type: integer}
    waiting: {required: true, type: integer}
  QueuedInvoices:
    batch_id: {format: uuid, required: true, type: string}
    queued: {required: true, type: integer}
    skipped: {items: {schema: SkippedInvoice, type: object}, required: true, type: array}
  QueuedMessages:
    batch_id: {format: uuid, required: true, type: string}
    queued: {required: true, type: integer}
    skipped: {items: {schema: PlannedMessage, type: object}, required: true, type: array}
  ReactivateAddedAccount:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReceiptView:
    allocations: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_returned: {required: true, type: boolean}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    receipt_number: {required: true, type: string}
    reference: {maxLength: 200, nullable: true, required: true, type: string}
    status: {enum: [posted, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, required: true, type: string}
    unallocated: {required: true, type: number}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  ReceiveProcurement:
    date: {format: date, nullable: false, required: true, type: string}
    due_date: {format: date, nullable: true, type: string}
    lines: {items: {schema: DeliveredLine, type: object}, maxItems: 50, nullable: false, required: true, type: array}
    reference: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RechargeBill:
    due_date: {format: date, nullable: true, type: string}
  ReconcilingGroup:
    count: {required: true, type: integer}
    items: {items: {schema: ReconcilingItem, type: object}, required: true, type: array}
    kind: {enum: [not_on_statement, shown_later, recorded_later, counts_later, reversed_later, unmatched, ignored, other_account, opening_changed], required: true, type: string}
    total: {required: true, type: number}
  ReconcilingItem:
    amount: {required: true, type: number}
    date: {format: date, nullable: true, required: true, type: string}
    description: {nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  RecordBookingFee:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    enquiry_id: {format: uuid, nullable: false, required: true, type: string}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  RecordLandlordReceipt:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    debt_id: {format: uuid, nullable: false, required: true, type: string}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  RecordLink:
    display_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    label: {required: true, type: string}
    resource: {required: true, type: string}
  RecordPayment:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    bill_id: {format: uuid, nullable: false, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  RecordPointer:
    display_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    parent_id: {format: uuid, nullable: true, required: true, type: string}
    resource: {required: true, type: string}
  RecordReceipt:
    allocations: {items: {schema: ChosenAllocation, type: object}, maxItems: 50, nullable: true, type: array}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
    tenancy_id: {format: uuid, nullable: false, required: true, type: string}
  RecoveryCodes:
    recovery_codes: {items: {type: string}, required: true, type: array}
  RecurringBillView:
    account: {maxLength: 40, nullable: true, required: true, type: string}
    account_name: {nullable: true, required: true, type: string}
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    available_actions: {items: {enum: [pause, resume, end, edit, delete], type: string}, required: true, type: array}
    bills_from: {format: date, nullable: true, required: true, type: string}
    category: {enum: [rent, utilities, repair, service, commission, other], nullable: true, required: true, type: string}
    days_to_pay: {maximum: 365, minimum: 0, nullable: true, required: true, type: integer}
    description: {maxLength: 200, nullable: false, required: true, type: string}
    first_date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    last_date: {format: date, nullable: true, required: true, type: string}
    next_date: {format: date, nullable: true, required: true, type: string}
    overhead: {nullable: true, required: true, type: boolean}
    payee: {nullable: true, required: true, schema: Payee, type: object}
    payee_id: {format: uuid, nullable: true, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    recurring_bill_number: {required: true, type: string}
    status: {enum: [active, paused, ended], nullable: false, required: true, type: string}
    stopped_because: {nullable: true, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  RefundBookingFee:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    date: {format: date, nullable: true, type: string}
  RefundCredit:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    date: {format: date, nullable: false, required: true, type: string}
  ReinstateAsset:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReleaseEnquiry:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RemovePaymentBatchBills:
    bill_ids: {items: {format: uuid, type: string}, maxItems: 300, nullable: false, required: true, type: array}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RenewPropertyLease:
    end_date: {format: date, nullable: false, required: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 1, nullable: false, required: true, type: number}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    signed_date: {format: date, nullable: true, type: string}
    stamp_duty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
  RenewTenancy:
    billing_cycle: {enum: [calendar, anniversary], nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    rolling: {nullable: true, type: boolean}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
  RenovationPeriod:
    end_date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    start_date: {format: date, required: true, type: string}
    title: {required: true, type: string}
  RenovationTotals:
    budget: {required: true, type: number}
    cancelled: {required: true, type: integer}
    committed: {required: true, type: number}
    count: {required: true, type: integer}
    remaining: {required: true, type: number}
    spent: {required: true, type: number}
  RenovationView:
    available_actions: {items: {enum: [start, complete, cancel, reopen, edit, delete], type: string}, required: true, type: array}
    budget: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    committed: {required: true, type: number}
    completed_on: {format: date, nullable: true, required: true, type: string}
    description: {maxLength: 5000, nullable: true, required: true, type: string}
    end_date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    remaining: {required: true, type: number}
    renovation_number: {required: true, type: string}
    room_ids: {items: {format: uuid, type: string}, maxItems: 200, nullable: true, required: true, type: array}
    rooms: {items: {schema: RoomSummary, type: object}, required: true, type: array}
    spent: {required: true, type: number}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [planned, in_progress, completed, cancelled], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  RentChangeView:
    from: {format: date, required: true, type: string}
    monthly_rent: {required: true, type: number}
  RentDifferenceView:
    billed: {required: true, type: number}
    difference: {required: true, type: number}
    due: {required: true, type: number}
    month: {required: true, type: string}
  RentRollSummary:
    asking_rent: {required: true, type: number}
    bill_from: {required: true, type: string}
    deposits_held: {required: true, type: number}
    landlord_deposits: {required: true, type: number}
    landlord_rent: {required: true, type: number}
    landlords: {required: true, type: integer}
    properties: {required: true, type: integer}
    rooms: {required: true, type: integer}
    tenancies: {required: true, type: integer}
    tenants: {required: true, type: integer}
    total_deposits: {required: true, type: number}
    total_rent: {required: true, type: number}
    vacant_rooms: {required: true, type: integer}
  RentRunView:
    automatic: {required: true, type: boolean}
    bill_count: {required: true, type: integer}
    bill_total: {required: true, type: number}
    count: {required: true, type: integer}
    finished: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    late_count: {required: true, type: integer}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
    passed_over: {items: {schema: PassedOver, type: object}, required: true, type: array}
    run_number: {required: true, type: string}
    status: {enum: [unfinished, finished, voiding, void], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    total: {required: true, type: number}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  ReopenBookingFee:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  ReopenEnquiry:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenInspection:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenMonth:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  ReopenProcurement:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenRenovation:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenTask:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenTicket:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReopenWorkOrder:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RepeatBill:
    description: {maxLength: 200, nullable: true, type: string}
    first_date: {format: date, nullable: true, type: string}
    last_date: {format: date, nullable: true, type: string}
  ReportPage:
    count: {required: true, type: integer}
    rows: {items: {type: object}, required: true, type: array}
    totals: {items: {type: number}, required: true, type: object}
  ReportProblem:
    category: {default: other, enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], nullable: false, type: string}
    description: {maxLength: 5000, nullable: true, type: string}
    may_enter: {default: false, nullable: false, type: boolean}
    tenancy_id: {format: uuid, nullable: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  RequestSignatures:
    days: {maximum: 90, minimum: 1, nullable: true, type: integer}
    signers: {items: {schema: ChosenSigner, type: object}, maxItems: 50, nullable: true, type: array}
  RequestedSignatures:
    signers: {items: {schema: SigningLink, type: object}, required: true, type: array}
  ResolveTicket:
    resolution_notes: {maxLength: 5000, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RestorePreview:
    obstacle: {nullable: true, required: true, type: string}
    records: {items: {schema: RecordLink, type: object}, required: true, type: array}
    taken: {items: {schema: Taken, type: object}, required: true, type: array}
  ResumeRecurringBill:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ResumeService:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RetireAddedAccount:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RetriedJob:
    id: {required: true, type: string}
  RetryMessage:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  ReviseProcurement:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  RoomListing:
    available_from: {format: date, nullable: true, required: true, type: string}
    is_published: {required: true, type: boolean}
    reasons: {items: {type: string}, required: true, type: array}
  RoomSummary:
    id: {format: uuid, required: true, type: string}
    room_id: {required: true, type: string}
    room_number: {maxLength: 40, nullable: false, required: true, type: string}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, required: true, type: string}
  RoomTenancy:
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    monthly_rent: {nullable: true, required: true, type: number}
    rolling: {nullable: true, required: true, type: boolean}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [awaiting_terms, upcoming, active, ended, cancelled], required: true, type: string}
    tenancy_id: {required: true, type: string}
    tenant_id: {format: uuid, required: true, type: string}
    tenant_name: {required: true, type: string}
    tenant_type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
  RoomView:
    amenities: {items: {enum: [Aircon, Wi-Fi, Private bathroom, Desk, Wardrobe, Balcony, TV, Fridge, Washing machine, Cooking allowed, Cleaning included, Swimming pool, Gym, Near MRT], type: string}, nullable: true, required: true, type: array}
    asking_rent: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    blocking_tenancy: {nullable: true, required: true, schema: RoomTenancy, type: object}
    cover_photo_id: {format: uuid, nullable: true, required: true, type: string}
    digital_lock: {nullable: true, required: true, type: boolean}
    furniture_bed_type: {enum: [Single, Super Single, Queen, King, Bunk], nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_counted: {required: true, type: boolean}
    is_under_renovation: {required: true, type: boolean}
    maintenance_last_cleaning_date: {format: date, nullable: true, required: true, type: string}
    maintenance_last_inspection_date: {format: date, nullable: true, required: true, type: string}
    maintenance_last_turnover_date: {format: date, nullable: true, required: true, type: string}
    occupancy: {enum: [Occupied, Reserved, Vacant], required: true, type: string}
    occupancy_status: {enum: [Occupied, Reserved, Vacant, Unavailable], required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room_condition: {enum: [Excellent, Good, Fair, Needs Repair], nullable: false, required: true, type: string}
    room_description: {maxLength: 5000, nullable: true, required: true, type: string}
    room_id: {required: true, type: string}
    room_number: {maxLength: 40, nullable: false, required: true, type: string}
    room_original: {maxLength: 200, nullable: true, required: true, type: string}
    room_sqft: {maximum: 999999, minimum: 0, nullable: true, required: true, type: number}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: RoomTenancy, type: object}
    version: {required: true, type: integer}
  RowError:
    column: {required: true, type: string}
    message: {required: true, type: string}
    row: {required: true, type: integer}
  RunPreview:
    bill_count: {required: true, type: integer}
    bill_total: {required: true, type: number}
    bills: {items: {schema: PlannedBill, type: object}, maxItems: 200, required: true, type: array}
    count: {required: true, type: integer}
    earlier_count: {required: true, type: integer}
    invoices: {items: {schema: PlannedItem, type: object}, maxItems: 200, required: true, type: array}
    landlord_share_total: {required: true, type: number}
    late_count: {required: true, type: integer}
    month: {required: true, type: string}
    passed_over: {items: {schema: PassedOver, type: object}, required: true, type: array}
    set_off_total: {required: true, type: number}
    total: {required: true, type: number}
  RunRent:
    dry_run: {nullable: true, type: boolean}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
    tenancy_id: {format: uuid, nullable: true, type: string}
  RunVoidPreview:
    bill_count: {required: true, type: integer}
    bill_total: {required: true, type: number}
    count: {required: true, type: integer}
    paid: {required: true, type: number}
    total: {required: true, type: number}
    warnings: {items: {type: string}, required: true, type: array}
  ScheduleViewingEnquiry:
    room_id: {format: uuid, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    viewing_date: {format: date, nullable: false, required: true, type: string}
    viewing_time: {maxLength: 20, nullable: false, pattern: '^([01]\d|2[0-3]):[0-5]\d$', required: true, type: string}
  ScheduledInvoice:
    amount: {required: true, type: number}
    credited: {required: true, type: number}
    due_date: {format: date, required: true, type: string}
    invoice_id: {format: uuid, nullable: true, required: true, type: string}
    invoice_number: {nullable: true, required: true, type: string}
    lines: {items: {schema: InvoiceLineView, type: object}, required: true, type: array}
    month: {required: true, type: string}
  SearchGroup:
    heading: {type: string}
    resource: {required: true, type: string}
    results: {items: {schema: SearchResult, type: object}, maxItems: 5, required: true, type: array}
    total: {required: true, type: integer}
  SearchResult:
    context: {nullable: true, required: true, type: string}
    display_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    label: {required: true, type: string}
    parent_id: {format: uuid, nullable: true, required: true, type: string}
    resource: {required: true, type: string}
  SendInvoices:
    again: {nullable: true, type: boolean}
    invoice_ids: {items: {format: uuid, type: string}, maxItems: 1000, nullable: true, type: array}
    month: {nullable: true, pattern: '^\d{4}-\d{2}$', type: string}
  SendMessages:
    again: {nullable: true, type: boolean}
    body: {maxLength: 5000, nullable: true, type: string}
    ids: {items: {format: uuid, type: string}, maxItems: 1000, nullable: true, type: array}
    kind: {enum: [invoice, receipt, statement, remittance_advice, reminder, notice], nullable: false, required: true, type: string}
    month: {nullable: true, pattern: '^\d{4}-\d{2}$', type: string}
    run_id: {format: uuid, nullable: true, type: string}
    subject: {maxLength: 200, nullable: true, type: string}
    unpaid_only: {nullable: true, type: boolean}
  SendTestEmail:
    to: {format: email, nullable: true, type: string}
  ServiceChecklistItem:
    title: {maxLength: 200, nullable: false, required: true, type: string}
  ServiceView:
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [pause, resume, edit, delete], type: string}, required: true, type: array}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, required: true, type: string}
    checklist: {items: {schema: ServiceChecklistItem, type: object}, maxItems: 50, nullable: true, required: true, type: array}
    every: {maximum: 120, minimum: 1, nullable: false, required: true, type: integer}
    first_date: {format: date, nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    last_date: {format: date, nullable: true, required: true, type: string}
    leased_until: {format: date, nullable: true, required: true, type: string}
    next_date: {format: date, nullable: true, required: true, type: string}
    price: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', required: true, type: string}
    service_number: {required: true, type: string}
    status: {enum: [active, paused], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    unit: {enum: [week, month], nullable: false, required: true, type: string}
    upcoming_visits: {required: true, type: integer}
    vendor: {nullable: true, required: true, schema: ContactSummary, type: object}
    vendor_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    visits_from: {format: date, nullable: false, required: true, type: string}
  Session:
    access_token: {required: true, type: string}
    expires_at: {required: true, type: number}
    expires_in: {required: true, type: number}
    refresh_token: {required: true, type: string}
    token_type: {enum: [bearer], required: true, type: string}
    user: {required: true, schema: User, type: object}
  SetBillRenovation:
    renovation_id: {format: uuid, nullable: true, type: string}
  SetClosingBalance:
    balance: {maximum: 999999999.99, minimum: -999999999.99, nullable: true, type: number}
    month: {nullable: false, pattern: '^\d{4}-\d{2}$', required: true, type: string}
  SetOffView:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [invoice, credit_note, receipt, opening_balance, deposit_held, write_off, settlement, bill, bill_credit, payment, bank_charge, bill_set_off, refund, deposit_returned, landlord_share, deposit_lodged, hand_back, landlord_receipt, bank_category, bank_transfer, booking_fee_received, booking_fee, booking_fee_forfeited], required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
    work_order: {nullable: true, required: true, schema: WorkOrderLink, type: object}
  SetOpeningBalance:
    opening_balance: {maximum: 999999999.99, minimum: -999999999.99, nullable: true, type: number}
    opening_date: {format: date, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  SetProcurementRenovation:
    renovation_id: {format: uuid, nullable: true, type: string}
  SetRenewalState:
    offered_rent: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    renewal_state: {enum: [not_asked, offered, accepted, leaving], nullable: false, required: true, type: string}
  SetXeroCode:
    xero_code: {maxLength: 20, nullable: true, type: string}
  SettingsView:
    emails_per_hour: {maximum: 1000000, minimum: 1, nullable: true, required: true, type: integer}
    id: {format: uuid, nullable: true, required: true, type: string}
    late_fee_amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    late_fee_grace_days: {maximum: 365, minimum: 0, nullable: true, required: true, type: integer}
    late_fee_percent: {maximum: 100, minimum: 0, nullable: true, required: true, type: number}
    logo_checksum: {nullable: true, required: true, type: string}
    mute_assignments: {nullable: true, required: true, type: boolean}
    mute_ticket_updates: {nullable: true, required: true, type: boolean}
    operator_address: {maxLength: 500, nullable: true, required: true, type: string}
    operator_name: {maxLength: 200, nullable: true, required: true, type: string}
    operator_uen: {maxLength: 200, nullable: true, pattern: '^(\d{8,9}|[RST]\d{2}[A-Z]{2}\d{4})[A-Z]$', required: true, type: string}
    paynow_proxy: {maxLength: 200, nullable: true, pattern: '^(\+65[89]\d{7}|(\d{8,9}|[RST]\d{2}[A-Z]{2}\d{4})[A-Z]([A-Z0-9]{3})?)$', required: true, type: string}
    publish_rooms: {nullable: true, required: true, type: boolean}
    reminder_days_after: {maxLength: 40, nullable: true, pattern: '^\d{1,3}(, \d{1,3})*$', required: true, type: string}
    reminder_days_before: {maxLength: 40, nullable: true, pattern: '^\d{1,3}(, \d{1,3})*$', required: true, type: string}
    reminder_minimum: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    rent_run_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    require_two_factor: {nullable: true, required: true, type: boolean}
    utilities_with_rent: {nullable: true, required: true, type: boolean}
    version: {required: true, type: integer}
    xero_deposit_account: {maxLength: 20, nullable: true, required: true, type: string}
    xero_other_account: {maxLength: 20, nullable: true, required: true, type: string}
    xero_rent_account: {maxLength: 20, nullable: true, required: true, type: string}
    xero_tax_type: {maxLength: 200, nullable: true, required: true, type: string}
    xero_utilities_account: {maxLength: 20, nullable: true, required: true, type: string}
  SettleDeposit:
    date: {format: date, nullable: false, required: true, type: string}
    deductions: {items: {schema: DeductionItem, type: object}, maxItems: 50, nullable: true, type: array}
  SettlementFigures:
    balance: {required: true, type: number}
    deductions: {items: {schema: Deduction, type: object}, required: true, type: array}
    deposit_cancelled: {required: true, type: number}
    deposit_held: {required: true, type: number}
    refund: {required: true, type: number}
    still_owed: {required: true, type: number}
  SettlementView:
    allocations: {items: {schema: AppliedAmount, type: object}, required: true, type: array}
    balance: {required: true, type: number}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    deductions: {items: {schema: Deduction, type: object}, required: true, type: array}
    deposit_cancelled: {required: true, type: number}
    deposit_held: {required: true, type: number}
    id: {format: uuid, required: true, type: string}
    invoice_id: {format: uuid, nullable: true, required: true, type: string}
    late_entries: {items: {schema: LateEntry, type: object}, required: true, type: array}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    refund: {required: true, type: number}
    settlement_number: {required: true, type: string}
    status: {enum: [posted, void], required: true, type: string}
    still_owed: {required: true, type: number}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, required: true, type: string}
    version: {required: true, type: integer}
    void_reason: {nullable: true, required: true, type: string}
    voided_on: {format: date, nullable: true, required: true, type: string}
  SetupConfirmation:
    code: {maxLength: 200, nullable: false, required: true, type: string}
    setup_token: {maxLength: 1000, nullable: false, required: true, type: string}
  SignRequest:
    name: {maxLength: 200, nullable: false, required: true, type: string}
    strokes: {items: {items: {type: integer}, type: array}, nullable: true, type: array}
    token: {maxLength: 200, nullable: false, required: true, type: string}
  SignatureProgress:
    has_signed_copy: {required: true, type: boolean}
    signed_count: {required: true, type: integer}
    signer_count: {required: true, type: integer}
    status: {enum: [open, completed, declined, withdrawn, expired], required: true, type: string}
  SignatureRequestView:
    copy_checksum: {nullable: true, required: true, type: string}
    expires_at: {format: date-time, required: true, type: string}
    has_links: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    requested_at: {format: date-time, required: true, type: string}
    signers: {items: {schema: SignerView, type: object}, required: true, type: array}
    status: {enum: [open, completed, declined, withdrawn, expired], required: true, type: string}
  SignerView:
    answered_at: {format: date-time, nullable: true, required: true, type: string}
    contact_id: {format: uuid, nullable: true, required: true, type: string}
    email: {nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    phone: {nullable: true, required: true, type: string}
    phone_code: {nullable: true, required: true, type: string}
    reason: {nullable: true, required: true, type: string}
    signed_name: {nullable: true, required: true, type: string}
    status: {enum: [pending, signed, declined], required: true, type: string}
  SigningLink:
    link: {required: true, type: string}
    name: {required: true, type: string}
    signer_id: {format: uuid, required: true, type: string}
    token: {required: true, type: string}
  SigningPage:
    height: {required: true, type: integer}
    image: {required: true, type: string}
    text: {required: true, type: string}
    width: {required: true, type: integer}
  SigningState:
    answered_at: {format: date-time, nullable: true, required: true, type: string}
    expires_at: {format: date-time, required: true, type: string}
    is_complete: {required: true, type: boolean}
    name: {required: true, type: string}
    page_count: {required: true, type: integer}
    status: {enum: [pending, signed, declined], required: true, type: string}
    title: {required: true, type: string}
  SigningToken:
    token: {maxLength: 200, nullable: false, required: true, type: string}
  SkipVisit:
    visit_date: {format: date, nullable: false, required: true, type: string}
  SkippedInvoice:
    invoice_id: {format: uuid, required: true, type: string}
    reason: {required: true, type: string}
  SkippedLateFee:
    amount: {required: true, type: number}
    bank_line_id: {format: uuid, nullable: true, required: true, type: string}
    bank_line_number: {nullable: true, required: true, type: string}
    days_overdue: {required: true, type: integer}
    due_date: {format: date, required: true, type: string}
    month: {required: true, type: string}
    name: {nullable: true, required: true, type: string}
    overdue_rent: {required: true, type: number}
    place: {required: true, type: string}
    reason: {enum: [suggested_line, unmatched_line, tenancy_ended], required: true, type: string}
    rent_invoice_id: {format: uuid, required: true, type: string}
    rent_invoice_number: {required: true, type: string}
    tenancy_id: {format: uuid, required: true, type: string}
  SnoozeNotification:
    until: {format: date, nullable: false, required: true, type: string}
  StaffView:
    email: {format: email, nullable: false, required: true, type: string}
    has_two_factor: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    link_expires_at: {format: date-time, nullable: true, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], nullable: false, required: true, type: string}
    staff_id: {required: true, type: string}
    status: {enum: [active, pending, deactivated], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  StaffWithLink:
    email: {format: email, nullable: false, required: true, type: string}
    has_two_factor: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    link: {nullable: true, required: true, type: string}
    link_expires_at: {format: date-time, nullable: true, required: true, type: string}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], nullable: false, required: true, type: string}
    staff_id: {required: true, type: string}
    status: {enum: [active, pending, deactivated], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  StagedUpload:
    checksum: {required: true, type: string}
    expires_at: {format: date-time, required: true, type: string}
    file_name: {required: true, type: string}
    file_size: {required: true, type: integer}
    file_type: {enum: [pdf, doc, docx, jpg, jpeg, png], required: true, type: string}
    id: {format: uuid, required: true, type: string}
  StartInspection:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  StartRenovation:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  StartTicket:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  StartWorkOrder:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  StatementForm:
    bank_account: {maxLength: 100, nullable: true, type: string}
    file: {format: binary, required: true, type: string}
    mapping: {maxLength: 8000, nullable: true, type: string}
  StatementImport:
    bank_account: {required: true, type: string}
    duplicates: {required: true, type: integer}
    imported: {required: true, type: integer}
    matched: {required: true, type: integer}
    statement_id: {format: uuid, required: true, type: string}
    warnings: {items: {type: string}, type: array}
  StatementLine:
    amount: {required: true, type: number}
    balance: {required: true, type: number}
    date: {format: date, required: true, type: string}
    description: {required: true, type: string}
    is_reversal: {required: true, type: boolean}
    kind: {enum: [invoice, credit_note, receipt, opening_balance, deposit_held, write_off, settlement, bill, bill_credit, payment, bank_charge, bill_set_off, refund, deposit_returned, landlord_share, deposit_lodged, hand_back, landlord_receipt, bank_category, bank_transfer, booking_fee_received, booking_fee, booking_fee_forfeited], required: true, type: string}
    record_id: {format: uuid, required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  StatementPeriod:
    from: {required: true, type: string}
    month: {required: true, type: string}
  StatementPreview:
    bank_account: {required: true, type: string}
    closing_balance: {nullable: true, required: true, type: number}
    duplicates: {required: true, type: integer}
    errors: {items: {schema: RowError, type: object}, required: true, type: array}
    headers: {items: {type: string}, required: true, type: array}
    imported: {required: true, type: integer}
    is_remembered: {required: true, type: boolean}
    lines: {items: {schema: PreviewLine, type: object}, required: true, type: array}
    mapping: {required: true, schema: Layout, type: object}
    money_in: {required: true, type: number}
    money_out: {required: true, type: number}
    problem: {nullable: true, required: true, type: string}
    questions: {items: {schema: StatementQuestion, type: object}, required: true, type: array}
    samples: {items: {type: string}, required: true, type: array}
    warnings: {items: {type: string}, required: true, type: array}
  StatementQuestion:
    answer: {nullable: true, required: true, type: string}
    key: {required: true, type: string}
    options: {items: {schema: QuestionOption, type: object}, required: true, type: array}
    text: {required: true, type: string}
  StockMovementView:
    date: {format: date, nullable: false, required: true, type: string}
    delivery: {nullable: true, required: true, schema: RecordLink, type: object}
    delivery_id: {format: uuid, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    kind: {enum: [received, used, counted], nullable: false, required: true, type: string}
    notes: {maxLength: 200, nullable: true, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    quantity: {maximum: 999999, minimum: 0, nullable: false, required: true, type: integer}
    stock_after: {required: true, type: integer}
    stock_movement_number: {required: true, type: string}
    supply: {required: true, schema: RecordLink, type: object}
    supply_id: {format: uuid, nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
  StoreStatus:
    is_up: {required: true, type: boolean}
    kind: {enum: [postgresql, eventstoredb, redis, folder, s3], required: true, type: string}
    role: {enum: [log, tables, jobs, files], required: true, type: string}
  SuggestedEntry:
    amount: {required: true, type: number}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    reference: {required: true, type: string}
    resource: {enum: [receipts, payments, landlord-receipts, booking-fees], required: true, type: string}
    total: {required: true, type: number}
  SuggestedOpening:
    opening_balance: {required: true, type: number}
    opening_date: {format: date, required: true, type: string}
  SuggestedOption:
    action: {enum: [record, link, return], required: true, type: string}
    bank_charge: {required: true, type: number}
    entries: {items: {schema: SuggestedEntry, type: object}, required: true, type: array}
  SuggestedSigner:
    contact_id: {format: uuid, required: true, type: string}
    is_default: {required: true, type: boolean}
    name: {required: true, type: string}
    role: {required: true, type: string}
  Suggestion:
    account_owed: {required: true, type: number}
    bill_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {nullable: true, required: true, type: string}
    options: {items: {schema: SuggestedOption, type: object}, required: true, type: array}
    owed: {required: true, type: number}
    place: {required: true, type: string}
    reason: {enum: [reference, earlier_match, name, return], required: true, type: string}
    reference: {required: true, type: string}
    resource: {required: true, type: string}
  SupplyView:
    id: {format: uuid, required: true, type: string}
    in_stock: {required: true, type: integer}
    is_low: {required: true, type: boolean}
    last_order: {nullable: true, required: true, schema: LastOrder, type: object}
    name: {maxLength: 200, nullable: false, required: true, type: string}
    notes: {maxLength: 5000, nullable: true, required: true, type: string}
    on_order: {required: true, type: integer}
    reorder_level: {maximum: 999999, minimum: 0, nullable: true, required: true, type: integer}
    supply_number: {required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    unit: {maxLength: 40, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  SystemStatus:
    disks: {items: {schema: DiskStatus, type: object}, required: true, type: array}
    failed_jobs: {items: {schema: JobFailure, type: object}, nullable: true, required: true, type: array}
    has_worker: {required: true, type: boolean}
    jobs: {nullable: true, required: true, schema: QueueCounts, type: object}
    last_event_at: {format: date-time, nullable: true, required: true, type: string}
    log_length: {required: true, type: integer}
    stores: {items: {schema: StoreStatus, type: object}, required: true, type: array}
    unfinished_jobs: {required: true, type: integer}
  Taken:
    count: {required: true, type: number}
    label: {required: true, type: string}
    resource: {required: true, type: string}
  TaskView:
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [complete, reopen, edit, delete], type: string}, required: true, type: array}
    completed_on: {format: date, nullable: true, required: true, type: string}
    description: {maxLength: 5000, nullable: true, required: true, type: string}
    due_date: {format: date, nullable: true, required: true, type: string}
    entity_id: {format: uuid, nullable: true, required: true, type: string}
    entity_type: {enum: [property, properties, property-lease, property_lease, lease, property-leases, property_leases, room, rooms, tenancy, tenancies, landlord, landlords, tenant, tenants, agent, agents, vendor, vendors, contact, others, contacts, document, documents, rent-run, rent_run, rent-runs, rent_runs, invoice, invoices, receipt, receipts, adjustment, adjustments, settlement, settlements, bill, bills, payment, payments, payment-batch, payment_batch, payment-batches, payment_batches, commission, commissions, recurring-bill, recurring_bill, recurring-bills, recurring_bills, charge, charges, hand-back, hand_back, hand-backs, hand_backs, landlord-receipt, landlord_receipt, landlord-receipts, landlord_receipts, ticket, tickets, work-order, work_order, maintenance, service, services, inspection, inspections, inspection-item, inspection_item, inspection-items, inspection_items, renovation, renovations, procurement, order, procurements, delivery, deliveries, asset, assets, supply, supplies, stock-movement, stock_movement, stock-movements, stock_movements, enquiry, enquiries, booking-fee, booking_fee, booking-fees, booking_fees, bank-line, bank_line, bank-lines, bank_lines, bank-rule, bank_rule, bank-rules, bank_rules, statement-balance, statement_balance, statement-balances, statement_balances, bank-account, bank_account, bank-accounts, bank_accounts, late-fee, late_fee, late-fees, late_fees, payment-promise, payment_promise, promise-to-pay, promise_to_pay, payment-promises, payment_promises, template, templates, message, messages, message-wording, message_wording, message-wordings, message_wordings, added-account, added_account, ledger-account, ledger_account, added-accounts, added_accounts, xero-code, xero_code, built-in-account, built_in_account, xero-codes, xero_codes, month-closing, month_closing, month, month-closings, month_closings, staff, staff-member, staff_member, api-key, api_key, api-keys, api_keys], nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    property: {nullable: true, required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: true, required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    status: {enum: [open, done], nullable: false, required: true, type: string}
    subject: {nullable: true, required: true, schema: RecordLink, type: object}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    task_number: {required: true, type: string}
    tenant_request: {enum: [renewal, notice], nullable: true, required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
  TemplateField:
    group: {required: true, type: string}
    label: {required: true, type: string}
    made_for: {enum: [tenancy, property-lease], nullable: true, required: true, type: string}
    name: {required: true, type: string}
    text: {required: true, type: string}
  TemplateStarter:
    body: {required: true, type: string}
    document_type: {enum: [Tenant TA, Tenant LOI, Landlord TA, Landlord LOI, Landlord COS, Landlord Agreement, Other], required: true, type: string}
    name: {required: true, type: string}
    summary: {required: true, type: string}
  TemplateView:
    body: {maxLength: 200000, nullable: false, required: true, type: string}
    document_type: {enum: [Tenant TA, Tenant LOI, Landlord TA, Landlord LOI, Landlord COS, Landlord Agreement, Other], nullable: false, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    made_for: {enum: [tenancy, property-lease], nullable: true, required: true, type: string}
    name: {maxLength: 100, nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    template_number: {required: true, type: string}
    version: {required: true, type: integer}
  TenancyInTheWay:
    starts_later: {required: true, type: boolean}
    tenancy: {required: true, schema: TenancySummary, type: object}
  TenancySchedule:
    billed: {required: true, type: number}
    invoices: {items: {schema: ScheduledInvoice, type: object}, required: true, type: array}
    to_bill: {required: true, type: number}
    unused_discount: {required: true, type: number}
  TenancySummary:
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    payment_reference: {required: true, type: string}
    room: {required: true, schema: RoomSummary, type: object}
    start_date: {format: date, nullable: false, required: true, type: string}
    tenancy_id: {required: true, type: string}
    tenant: {nullable: true, required: true, schema: ContactSummary, type: object}
  TenancyTerms:
    bill_from: {format: date, nullable: true, type: string}
    billing_cycle: {enum: [calendar, anniversary], nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    deposit_refund_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    deposit_refund_date: {format: date, nullable: true, type: string}
    deposit_refund_notes: {maxLength: 5000, nullable: true, type: string}
    deposit_refund_status: {maxLength: 200, nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Unfurnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    occupants_number: {maximum: 50, minimum: 1, nullable: true, type: integer}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    period_start_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    renewal_date: {format: date, nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    rolling: {nullable: true, type: boolean}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    start_date: {format: date, nullable: false, required: true, type: string}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_allowed: {nullable: true, type: boolean}
    termination_approved_date: {format: date, nullable: true, type: string}
    termination_notes: {maxLength: 5000, nullable: true, type: string}
    termination_notice_days: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_penalty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    termination_penalty_type: {maxLength: 200, nullable: true, type: string}
    termination_requested_date: {format: date, nullable: true, type: string}
    utilities_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    utility_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
  TenancyView:
    account_balance: {required: true, type: number}
    balance: {required: true, type: number}
    bill_from: {format: date, nullable: true, required: true, type: string}
    billing_cycle: {enum: [calendar, anniversary], nullable: true, required: true, type: string}
    cancellation_reason: {nullable: true, required: true, type: string}
    cancelled_on: {format: date, nullable: true, required: true, type: string}
    current_rent: {nullable: true, required: true, type: number}
    deposit_held: {required: true, type: number}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, required: true, type: number}
    deposit_paid_date: {format: date, nullable: true, required: true, type: string}
    deposit_refund_amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    deposit_refund_date: {format: date, nullable: true, required: true, type: string}
    deposit_refund_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    deposit_refund_status: {maxLength: 200, nullable: true, required: true, type: string}
    end_date: {format: date, nullable: true, required: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Unfurnished], nullable: true, required: true, type: string}
    furniture_included: {enum: ['Yes', 'No', Partial], nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    lease_id: {required: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    money_posted: {required: true, type: boolean}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    move_out_date: {format: date, nullable: true, required: true, type: string}
    occupants_number: {maximum: 50, minimum: 1, nullable: true, required: true, type: integer}
    offered_rent: {nullable: true, required: true, type: number}
    payment_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, required: true, type: string}
    payment_reference: {required: true, type: string}
    period_start_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, required: true, type: string}
    renewal_date: {format: date, nullable: true, required: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, required: true, type: string}
    renewal_state: {enum: [not_asked, offered, accepted, leaving], nullable: true, required: true, type: string}
    renewed_as_id: {format: uuid, nullable: true, required: true, type: string}
    renews_id: {format: uuid, nullable: true, required: true, type: string}
    rent_changes: {items: {schema: RentChangeView, type: object}, required: true, type: array}
    rolling: {nullable: true, required: true, type: boolean}
    room: {required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, required: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [awaiting_terms, upcoming, active, ended, cancelled], required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy_id: {required: true, type: string}
    tenants: {items: {schema: Occupant, type: object}, required: true, type: array}
    term: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    termination_allowed: {nullable: true, required: true, type: boolean}
    termination_approved_date: {format: date, nullable: true, required: true, type: string}
    termination_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    termination_notice_days: {maximum: 9999, minimum: 0, nullable: true, required: true, type: integer}
    termination_penalty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    termination_penalty_type: {maxLength: 200, nullable: true, required: true, type: string}
    termination_requested_date: {format: date, nullable: true, required: true, type: string}
    utilities_included: {enum: ['Yes', 'No', Partial], nullable: true, required: true, type: string}
    utility_cap: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    version: {required: true, type: integer}
  TenantAccountView:
    balance: {required: true, type: number}
    deposit_held: {required: true, type: number}
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_former: {required: true, type: boolean}
    payment_reference: {required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    start_date: {format: date, nullable: true, required: true, type: string}
    tenancy: {required: true, schema: TenancySummary, type: object}
  TenantEntry:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, type: array}
    alternate_email: {format: email, nullable: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', type: string}
    billing_city: {maxLength: 200, nullable: true, type: string}
    billing_country: {maxLength: 200, nullable: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, type: string}
    company_industry: {maxLength: 200, nullable: true, type: string}
    company_name: {maxLength: 200, nullable: true, type: string}
    company_position: {maxLength: 200, nullable: true, type: string}
    company_registration: {maxLength: 200, nullable: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, type: string}
    id: {format: uuid, nullable: true, type: string}
    main_tenant: {nullable: true, type: boolean}
    personal_email: {format: email, nullable: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, type: string}
    relationship_end_date: {format: date, nullable: true, type: string}
    relationship_start_date: {format: date, nullable: true, type: string}
    system_status: {default: active, enum: [active, inactive], nullable: false, type: string}
    tenant_id: {format: uuid, nullable: true, type: string}
  TenantRoom:
    end_date: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    main_tenant: {required: true, type: boolean}
    monthly_rent: {nullable: true, required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    rolling: {nullable: true, required: true, type: boolean}
    room: {required: true, schema: RoomSummary, type: object}
    start_date: {format: date, nullable: false, required: true, type: string}
    status: {enum: [awaiting_terms, upcoming, active, ended, cancelled], required: true, type: string}
    stay_end_date: {format: date, nullable: true, required: true, type: string}
    stay_start_date: {format: date, required: true, type: string}
    stay_status: {enum: [awaiting_terms, upcoming, active, ended, cancelled], required: true, type: string}
    tenancy_id: {required: true, type: string}
  TenantView:
    alternate_contacts: {items: {schema: AlternateContact, type: object}, maxItems: 50, nullable: true, required: true, type: array}
    alternate_email: {format: email, nullable: true, required: true, type: string}
    alternate_phone: {maxLength: 30, nullable: true, required: true, type: string}
    alternate_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    alternate_relationship: {maxLength: 200, nullable: true, required: true, type: string}
    approved_by: {maxLength: 200, nullable: true, required: true, type: string}
    approved_date: {format: date, nullable: true, required: true, type: string}
    background_check_date: {format: date, nullable: true, required: true, type: string}
    background_check_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    background_check_status: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_account_number: {maxLength: 40, nullable: true, required: true, type: string}
    banking_bank_name: {maxLength: 200, nullable: true, required: true, type: string}
    banking_bic: {maxLength: 200, nullable: true, pattern: '^[A-Z]{6}[A-Z0-9]{2}([A-Z0-9]{3})?$', required: true, type: string}
    billing_city: {maxLength: 200, nullable: true, required: true, type: string}
    billing_country: {maxLength: 200, nullable: true, required: true, type: string}
    billing_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    billing_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    billing_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    billing_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    company_agency_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_industry: {maxLength: 200, nullable: true, required: true, type: string}
    company_name: {maxLength: 200, nullable: true, required: true, type: string}
    company_position: {maxLength: 200, nullable: true, required: true, type: string}
    company_registration: {maxLength: 200, nullable: true, required: true, type: string}
    contact_birth_day: {maximum: 31, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_month: {maximum: 12, minimum: 1, nullable: true, required: true, type: integer}
    contact_birth_year: {maximum: 2199, minimum: 1900, nullable: true, required: true, type: integer}
    contact_first_name: {maxLength: 200, nullable: false, required: true, type: string}
    contact_id: {required: true, type: string}
    contact_id_number: {maxLength: 40, nullable: true, required: true, type: string}
    contact_id_type: {enum: [NRIC, FIN, Passport, UEN], nullable: true, required: true, type: string}
    contact_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    contact_title: {enum: [Mr, Ms, Mrs, Dr, Prof], nullable: true, required: true, type: string}
    contact_type: {enum: [Landlord, Tenant, Property Agent, Vendor, Other], required: true, type: string}
    credit_check_date: {format: date, nullable: true, required: true, type: string}
    credit_check_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    credit_check_status: {maxLength: 200, nullable: true, required: true, type: string}
    employer_email: {format: email, nullable: true, required: true, type: string}
    employer_first_name: {maxLength: 200, nullable: true, required: true, type: string}
    employer_last_name: {maxLength: 200, nullable: true, required: true, type: string}
    employer_phone: {maxLength: 30, nullable: true, required: true, type: string}
    employer_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    employment_status: {maxLength: 200, nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    personal_email: {format: email, nullable: true, required: true, type: string}
    personal_floor_number: {maxLength: 20, nullable: true, required: true, type: string}
    personal_gender: {maxLength: 200, nullable: true, required: true, type: string}
    personal_nationality: {maxLength: 200, nullable: true, required: true, type: string}
    personal_phone: {maxLength: 30, nullable: true, required: true, type: string}
    personal_phone_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_postal_code: {maxLength: 20, nullable: true, required: true, type: string}
    personal_street_address: {maxLength: 200, nullable: true, required: true, type: string}
    personal_unit_number: {maxLength: 20, nullable: true, required: true, type: string}
    rejection_reason: {maxLength: 5000, nullable: true, required: true, type: string}
    rooms: {items: {schema: TenantRoom, type: object}, required: true, type: array}
    screening_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    student_pass_expiry_date: {format: date, nullable: true, required: true, type: string}
    student_school_email: {format: email, nullable: true, required: true, type: string}
    student_school_name: {maxLength: 200, nullable: true, required: true, type: string}
    student_school_term: {maxLength: 200, nullable: true, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_status: {enum: [active, inactive], nullable: false, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    type: {enum: [Individual, Corporate, Student, Professional], required: true, type: string}
    version: {required: true, type: integer}
    visa_expiry_date: {format: date, nullable: true, required: true, type: string}
    visa_number: {maxLength: 40, nullable: true, required: true, type: string}
    visa_type: {maxLength: 200, nullable: true, required: true, type: string}
    visa_verified: {nullable: true, required: true, type: boolean}
  TickMoveInStep:
    step: {enum: [screened, pass_checked, signed, stamp_duty, first_payment, inspection, keys], nullable: false, required: true, type: string}
  TickWorkOrder:
    done: {default: true, nullable: false, type: boolean}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  TicketSummary:
    id: {format: uuid, required: true, type: string}
    may_enter: {nullable: false, required: true, type: boolean}
    open_work_orders: {required: true, type: integer}
    priority: {enum: [urgent, high, normal, low], nullable: false, required: true, type: string}
    status: {enum: [open, in_progress, waiting, resolved], nullable: false, required: true, type: string}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    ticket_number: {required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
  TicketView:
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [start, resolve, wait, reopen, edit, delete], type: string}, required: true, type: array}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other], nullable: false, required: true, type: string}
    description: {maxLength: 5000, nullable: true, required: true, type: string}
    done_work_orders: {required: true, type: integer}
    due_date: {format: date, nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    may_enter: {nullable: false, required: true, type: boolean}
    open_work_orders: {required: true, type: integer}
    photos: {required: true, schema: PhotoSummary, type: object}
    priority: {enum: [urgent, high, normal, low], nullable: false, required: true, type: string}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    reporter: {nullable: true, required: true, schema: RecordLink, type: object}
    resolution_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    resolved_on: {format: date, nullable: true, required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    status: {enum: [open, in_progress, waiting, resolved], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenancy: {nullable: true, required: true, schema: TenancySummary, type: object}
    tenancy_id: {format: uuid, nullable: true, required: true, type: string}
    ticket_number: {required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    version: {required: true, type: integer}
    visible_to_tenant: {nullable: false, required: true, type: boolean}
    waiting_reason: {maxLength: 200, nullable: true, required: true, type: string}
  TokenRequest:
    email: {maxLength: 254, nullable: true, type: string}
    grant_type: {enum: [password, refresh_token], nullable: false, required: true, type: string}
    password: {format: password, nullable: true, type: string}
    refresh_token: {maxLength: 200, nullable: true, type: string}
    two_factor_code: {maxLength: 200, nullable: true, type: string}
  TransferBankLine:
    amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    bank_account_id: {format: uuid, nullable: false, required: true, type: string}
    line_id: {format: uuid, nullable: true, type: string}
    rule_description: {maxLength: 200, nullable: true, type: string}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  TransferBill:
    amount: {required: true, type: number}
    bill_number: {required: true, type: string}
    category: {enum: [rent, utilities, repair, service, commission, other, deposit, refund], required: true, type: string}
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_reversed: {required: true, type: boolean}
    label: {required: true, type: string}
    payment_id: {format: uuid, nullable: true, required: true, type: string}
    property_name: {required: true, type: string}
    reference: {nullable: true, required: true, type: string}
  TransferFields:
    amount: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    bank_account_id: {format: uuid, nullable: true, type: string}
    date: {format: date, nullable: false, required: true, type: string}
    payment_method: {default: Bank Transfer, enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: false, type: string}
    reference: {maxLength: 200, nullable: true, type: string}
  TransferPayee:
    contact_id: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    name: {required: true, type: string}
    resource: {required: true, type: string}
  TwoFactorSetup:
    key: {required: true, type: string}
    qr_code: {required: true, type: string}
    setup_token: {required: true, type: string}
    uri: {required: true, type: string}
  TwoFactorStatus:
    is_on: {required: true, type: boolean}
    is_required: {required: true, type: boolean}
    recovery_codes_left: {required: true, type: integer}
  UnbilledVisit:
    date: {format: date, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    price: {required: true, type: number}
    work_order_number: {required: true, type: string}
  UncodedAccount:
    account: {required: true, type: string}
    name: {required: true, type: string}
    needed_by: {items: {enum: [xero-invoices, xero-bills, xero-journal], type: string}, required: true, type: array}
  UndoPreview:
    edited: {required: true, type: integer}
    obstacles: {items: {type: string}, required: true, type: array}
  UndoTenancyStep:
    step: {enum: [notice, move_out, renewal, room_change, cancellation], nullable: false, required: true, type: string}
  UnknownValue:
    choices: {items: {type: string}, required: true, type: array}
    column: {required: true, type: string}
    rows: {required: true, type: integer}
    value: {required: true, type: string}
  UnleasedPeriod:
    end_date: {format: date, nullable: true, required: true, type: string}
    start_date: {format: date, nullable: true, required: true, type: string}
  UnmatchBankLine:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  UntickMoveInStep:
    step: {enum: [screened, pass_checked, signed, stamp_duty, first_payment, inspection, keys], nullable: false, required: true, type: string}
  UploadDocument:
    document_title: {maxLength: 255, nullable: true, type: string}
    document_type: {enum: [Landlord LOI, Landlord COS, Landlord TA, Landlord Agreement, Tenant LOI, Tenant TA, ID Document, Invoice, Photo, Stamp Certificate, Inspection Report, Other], nullable: false, required: true, type: string}
    entity_id: {format: uuid, nullable: false, required: true, type: string}
    entity_type: {enum: [property, properties, property-lease, property_lease, lease, property-leases, property_leases, room, rooms, tenancy, tenancies, landlord, landlords, tenant, tenants, agent, agents, vendor, vendors, contact, others, contacts, rent-run, rent_run, rent-runs, rent_runs, invoice, invoices, receipt, receipts, adjustment, adjustments, settlement, settlements, bill, bills, payment, payments, payment-batch, payment_batch, payment-batches, payment_batches, commission, commissions, recurring-bill, recurring_bill, recurring-bills, recurring_bills, charge, charges, hand-back, hand_back, hand-backs, hand_backs, landlord-receipt, landlord_receipt, landlord-receipts, landlord_receipts, ticket, tickets, work-order, work_order, maintenance, service, services, task, tasks, inspection, inspections, inspection-item, inspection_item, inspection-items, inspection_items, renovation, renovations, procurement, order, procurements, delivery, deliveries, asset, assets, supply, supplies, stock-movement, stock_movement, stock-movements, stock_movements, enquiry, enquiries, booking-fee, booking_fee, booking-fees, booking_fees, bank-line, bank_line, bank-lines, bank_lines, bank-rule, bank_rule, bank-rules, bank_rules, statement-balance, statement_balance, statement-balances, statement_balances, bank-account, bank_account, bank-accounts, bank_accounts, late-fee, late_fee, late-fees, late_fees, payment-promise, payment_promise, promise-to-pay, promise_to_pay, payment-promises, payment_promises, template, templates, message, messages, message-wording, message_wording, message-wordings, message_wordings, added-account, added_account, ledger-account, ledger_account, added-accounts, added_accounts, xero-code, xero_code, built-in-account, built_in_account, xero-codes, xero_codes, month-closing, month_closing, month, month-closings, month_closings, staff, staff-member, staff_member, api-key, api_key, api-keys, api_keys], nullable: false, required: true, type: string}
    file: {format: binary, required: true, type: string}
    photo_stage: {enum: [before, after], nullable: true, type: string}
    signing_status: {default: draft, enum: [draft, pending_signature, signed, expired, cancelled, not_applicable], nullable: false, type: string}
  UploadForm:
    file: {format: binary, required: true, type: string}
  User:
    email: {required: true, type: string}
    id: {format: uuid, required: true, type: string}
    must_set_up_two_factor: {type: boolean}
    name: {required: true, type: string}
    role: {enum: [admin, staff, viewer, operations, field], required: true, type: string}
  UtilityShareView:
    cap: {nullable: true, required: true, type: number}
    charge_id: {format: uuid, type: string}
    charged: {required: true, type: number}
    days: {required: true, type: integer}
    invoice_id: {format: uuid, nullable: true, required: true, type: string}
    occupant_days: {required: true, type: integer}
    occupants: {required: true, type: integer}
    share: {required: true, type: number}
    tenancy_id: {format: uuid, required: true, type: string}
  VacancyView:
    asking_rent: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    availability: {enum: [Occupied, Reserved, Vacant, Unavailable], required: true, type: string}
    bookings: {items: {schema: Booking, type: object}, required: true, type: array}
    days_vacant: {nullable: true, required: true, type: integer}
    free_from: {format: date, nullable: true, required: true, type: string}
    held_until: {format: date, nullable: true, required: true, type: string}
    id: {format: uuid, required: true, type: string}
    is_being_prepared: {required: true, type: boolean}
    is_counted: {required: true, type: boolean}
    is_under_renovation: {required: true, type: boolean}
    leased_until: {format: date, nullable: true, required: true, type: string}
    lost_per_month: {nullable: true, required: true, type: number}
    lost_rent_basis: {enum: [asking_rent, last_rent, unknown], nullable: true, required: true, type: string}
    lost_so_far: {nullable: true, required: true, type: number}
    occupancy_status: {enum: [Occupied, Reserved, Vacant, Unavailable], required: true, type: string}
    offered_rent: {nullable: true, required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    renewal_state: {enum: [not_asked, offered, accepted, leaving], nullable: true, required: true, type: string}
    renovations: {items: {schema: RenovationPeriod, type: object}, required: true, type: array}
    room_id: {required: true, type: string}
    room_number: {maxLength: 40, nullable: false, required: true, type: string}
    room_type: {enum: [MBR, CMR, STU, Whole Unit], nullable: false, required: true, type: string}
    unleased: {items: {schema: UnleasedPeriod, type: object}, required: true, type: array}
  VisitsPreview:
    bills: {items: {schema: PlannedVisitsBill, type: object}, required: true, type: array}
    total: {required: true, type: number}
    warnings: {items: {type: string}, required: true, type: array}
  VoidAdjustment:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidBill:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidBookingFee:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidDelivery:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidHandBack:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidInvoice:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidLandlordReceipt:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidPayment:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidReceipt:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidRentRun:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidSettlement:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  VoidWorkOrderCost:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  WaitTicket:
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
    waiting_reason: {maxLength: 200, nullable: true, type: string}
  WaiveLateFee:
    reason: {maxLength: 200, nullable: false, required: true, type: string}
  WinEnquiry:
    bill_from: {format: date, nullable: true, type: string}
    billing_cycle: {enum: [calendar, anniversary], nullable: true, type: string}
    deposit_months: {maximum: 120, minimum: 0, nullable: true, type: number}
    deposit_paid_date: {format: date, nullable: true, type: string}
    deposit_refund_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    deposit_refund_date: {format: date, nullable: true, type: string}
    deposit_refund_notes: {maxLength: 5000, nullable: true, type: string}
    deposit_refund_status: {maxLength: 200, nullable: true, type: string}
    end_date: {format: date, nullable: true, type: string}
    furnishing_status: {enum: [Fully Furnished, Partially Furnished, Unfurnished], nullable: true, type: string}
    furniture_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    minor_repair_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    monthly_rent: {maximum: 9999999.99, minimum: 0, nullable: false, required: true, type: number}
    occupants_number: {maximum: 50, minimum: 1, nullable: true, type: integer}
    payment_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    payment_method: {enum: [Bank Transfer, PayNow, Cash, Cheque], nullable: true, type: string}
    period_start_day: {maximum: 31, minimum: 1, nullable: true, type: integer}
    renewal_date: {format: date, nullable: true, type: string}
    renewal_months: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    renewal_option: {enum: ['Yes', 'No'], nullable: true, type: string}
    rolling: {nullable: true, type: boolean}
    room_id: {format: uuid, nullable: true, type: string}
    security_deposit: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    start_date: {format: date, nullable: false, required: true, type: string}
    tenants: {items: {schema: TenantEntry, type: object}, maxItems: 50, nullable: true, type: array}
    term: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_allowed: {nullable: true, type: boolean}
    termination_approved_date: {format: date, nullable: true, type: string}
    termination_notes: {maxLength: 5000, nullable: true, type: string}
    termination_notice_days: {maximum: 9999, minimum: 0, nullable: true, type: integer}
    termination_penalty_amount: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    termination_penalty_type: {maxLength: 200, nullable: true, type: string}
    termination_requested_date: {format: date, nullable: true, type: string}
    utilities_included: {enum: ['Yes', 'No', Partial], nullable: true, type: string}
    utility_cap: {maximum: 9999999.99, minimum: 0, nullable: true, type: number}
    version: {maximum: 2147483647, minimum: 0, nullable: true, type: integer}
  WithdrawLeaseRentChange:
    from: {format: date, nullable: false, required: true, type: string}
  WithdrawTenancyRentChange:
    from: {format: date, nullable: false, required: true, type: string}
  WordFileForm:
    file: {format: binary, required: true, type: string}
  WordFileText:
    body: {required: true, type: string}
    name: {required: true, type: string}
    warnings: {items: {type: string}, required: true, type: array}
  WorkAgenda:
    sections: {items: {schema: AgendaSection, type: object}, required: true, type: array}
    today: {format: date, required: true, type: string}
    urgent: {required: true, schema: WorkItems, type: object}
  WorkItem:
    needs_new_owner: {required: true, type: boolean}
    notification: {nullable: true, required: true, schema: Notification, type: object}
    work: {nullable: true, required: true, schema: OpenWork, type: object}
  WorkItems:
    items: {items: {schema: WorkItem, type: object}, required: true, type: array}
    total: {required: true, type: integer}
  WorkOrderLink:
    id: {format: uuid, required: true, type: string}
    work_order_number: {required: true, type: string}
  WorkOrderView:
    asset: {nullable: true, required: true, schema: RecordLink, type: object}
    asset_id: {format: uuid, nullable: true, required: true, type: string}
    assignee: {nullable: true, required: true, schema: Colleague, type: object}
    assignee_id: {format: uuid, nullable: true, required: true, type: string}
    available_actions: {items: {enum: [start, complete, cancel, reopen, edit, delete], type: string}, required: true, type: array}
    bill: {nullable: true, required: true, schema: RecordLink, type: object}
    bill_id: {format: uuid, nullable: true, required: true, type: string}
    category: {enum: [aircon, plumbing, electrical, appliance, furniture, internet, pests, cleaning, noise, access, billing, other, inspection], nullable: true, required: true, type: string}
    checklist: {items: {schema: ChecklistItem, type: object}, maxItems: 50, nullable: true, required: true, type: array}
    completed_on: {format: date, nullable: true, required: true, type: string}
    completion_notes: {maxLength: 5000, nullable: true, required: true, type: string}
    cost: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    costed_on: {format: date, nullable: true, required: true, type: string}
    description: {maxLength: 5000, nullable: true, required: true, type: string}
    erased: {required: true, type: boolean}
    id: {format: uuid, required: true, type: string}
    inspection: {nullable: true, required: true, schema: RecordLink, type: object}
    inspection_id: {format: uuid, nullable: true, required: true, type: string}
    inspection_item_id: {format: uuid, nullable: true, required: true, type: string}
    invoice: {nullable: true, required: true, schema: RecordLink, type: object}
    invoice_id: {format: uuid, nullable: true, required: true, type: string}
    landlord_share: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    photos: {required: true, schema: PhotoSummary, type: object}
    price: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    property: {required: true, schema: PropertySummary, type: object}
    property_id: {format: uuid, nullable: false, required: true, type: string}
    reason: {maxLength: 200, nullable: true, required: true, type: string}
    renovation: {nullable: true, required: true, schema: RecordLink, type: object}
    renovation_id: {format: uuid, nullable: true, required: true, type: string}
    room: {nullable: true, required: true, schema: RoomSummary, type: object}
    room_id: {format: uuid, nullable: true, required: true, type: string}
    scheduled_date: {format: date, nullable: true, required: true, type: string}
    scheduled_time: {maxLength: 20, nullable: true, pattern: '^([01]\d|2[0-3]):[0-5]\d$', required: true, type: string}
    service: {nullable: true, required: true, schema: RecordLink, type: object}
    service_id: {format: uuid, nullable: true, required: true, type: string}
    status: {enum: [open, in_progress, done, cancelled], nullable: false, required: true, type: string}
    system_created_at: {format: date-time, required: true, type: string}
    system_created_by: {format: uuid, nullable: true, required: true, type: string}
    system_deleted_at: {format: date-time, nullable: true, required: true, type: string}
    system_updated_at: {format: date-time, required: true, type: string}
    system_updated_by: {format: uuid, nullable: true, required: true, type: string}
    tenant_share: {maximum: 9999999.99, minimum: 0, nullable: true, required: true, type: number}
    ticket: {nullable: true, required: true, schema: TicketSummary, type: object}
    ticket_id: {format: uuid, nullable: true, required: true, type: string}
    title: {maxLength: 200, nullable: false, required: true, type: string}
    vendor: {nullable: true, required: true, schema: ContactSummary, type: object}
    vendor_id: {format: uuid, nullable: true, required: true, type: string}
    version: {required: true, type: integer}
    visit_date: {format: date, nullable: true, required: true, type: string}
    withdrawn: {nullable: true, required: true, type: boolean}
    work_order_number: {required: true, type: string}
  WriteOffDebt:
    date: {format: date, nullable: true, type: string}
    invoice_id: {format: uuid, nullable: true, type: string}
    reason: {maxLength: 200, nullable: false, required: true, type: string}
    whole_account: {nullable: true, type: boolean}
