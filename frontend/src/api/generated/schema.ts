// Generated from docs/openapi.json by `npm run generate`. Do not edit.

export interface paths {
  '/api/health': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Answers 200 once the service has started, while its stores answer */
    get: operations['HealthController_check'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/system': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The stores and their health, the length of the log, and failed jobs */
    get: operations['SystemController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/system/jobs/{id}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Has a failed job tried again at once */
    post: operations['SystemController_retry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/token': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Sign in, or exchange a refresh token for new tokens */
    post: operations['AuthController_token'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/logout': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** End this session, with all of its tokens */
    post: operations['AuthController_logout'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/user': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The signed-in user */
    get: operations['AuthController_user'];
    /** ChangeOwnName */
    put: operations['OwnAccountController_rename'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/live': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Follow the position of the last change in the log, as server-sent events */
    get: operations['LiveController_follow'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/names': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The name and code of every property, for a filter */
    get: operations['PropertyController_names'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/options': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The types and statuses in use */
    get: operations['PropertyController_options'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/00000000-0000-7000-8000-000000000001': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The company, as a property with no rooms */
    get: operations['CompanyController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['PropertyController_list'];
    put?: never;
    /** CreateProperty */
    post: operations['PropertyController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['PropertyController_read'];
    /** CorrectProperty */
    put: operations['PropertyController_correct'];
    post?: never;
    /** SoftDeleteProperty */
    delete: operations['PropertyController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['PropertyController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['PropertyController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['PropertyController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['PropertyController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['PropertyController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreProperty */
    post: operations['PropertyController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/renew': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RenewPropertyLease */
    post: operations['PropertyLeaseController_renew'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/change-rent': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ChangeLeaseRent */
    post: operations['PropertyLeaseController_changeRent'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/change-rent/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What ChangeLeaseRent would say and move */
    post: operations['PropertyLeaseController_previewChangeRent'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/withdraw-rent-change': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** WithdrawLeaseRentChange */
    post: operations['PropertyLeaseController_withdrawRentChange'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/withdraw-rent-change/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What WithdrawLeaseRentChange would say and move */
    post: operations['PropertyLeaseController_previewWithdrawRentChange'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/correct/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CorrectPropertyLease would say and move */
    post: operations['PropertyLeaseController_previewCorrect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/delete/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What SoftDeletePropertyLease would say and move */
    post: operations['PropertyLeaseController_previewDelete'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['PropertyLeaseController_list'];
    put?: never;
    /** AddPropertyLease */
    post: operations['PropertyLeaseController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['PropertyLeaseController_read'];
    /** CorrectPropertyLease */
    put: operations['PropertyLeaseController_correct'];
    post?: never;
    /** SoftDeletePropertyLease */
    delete: operations['PropertyLeaseController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['PropertyLeaseController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['PropertyLeaseController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['PropertyLeaseController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['PropertyLeaseController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['PropertyLeaseController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestorePropertyLease */
    post: operations['PropertyLeaseController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['LandlordController_list'];
    put?: never;
    /** CreateLandlord */
    post: operations['LandlordController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['LandlordController_read'];
    /** CorrectLandlord */
    put: operations['LandlordController_correct'];
    post?: never;
    /** SoftDeleteLandlord */
    delete: operations['LandlordController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['LandlordController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['LandlordController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['LandlordController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['LandlordController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['LandlordController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreLandlord */
    post: operations['LandlordController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/erasure-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What erasing them would do to other records */
    get: operations['LandlordsErasureController_preview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlords/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EraseContact */
    post: operations['LandlordsErasureController_erase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/bulk': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** BulkCreateRooms */
    post: operations['RoomController_bulkCreate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['RoomController_list'];
    put?: never;
    /** CreateRoom */
    post: operations['RoomController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['RoomController_read'];
    /** CorrectRoom */
    put: operations['RoomController_correct'];
    post?: never;
    /** SoftDeleteRoom */
    delete: operations['RoomController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['RoomController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['RoomController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['RoomController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['RoomController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['RoomController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rooms/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreRoom */
    post: operations['RoomController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/correct/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CorrectTenancy would say and move */
    post: operations['TenancyController_previewCorrect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/delete/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What SoftDeleteTenancy would say and move */
    post: operations['TenancyController_previewDelete'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['TenancyController_list'];
    put?: never;
    /** LetRoom */
    post: operations['TenancyController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['TenancyController_read'];
    /** CorrectTenancy */
    put: operations['TenancyController_correct'];
    post?: never;
    /** SoftDeleteTenancy */
    delete: operations['TenancyController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['TenancyController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['TenancyController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['TenancyController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['TenancyController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['TenancyController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreTenancy */
    post: operations['TenancyController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-rent': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ChangeTenancyRent */
    post: operations['TenancyLifeController_changeRent'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-rent/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What ChangeTenancyRent would say and move */
    post: operations['TenancyLifeController_previewChangeRent'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/withdraw-rent-change': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** WithdrawTenancyRentChange */
    post: operations['TenancyLifeController_withdrawRentChange'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/withdraw-rent-change/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What WithdrawTenancyRentChange would say and move */
    post: operations['TenancyLifeController_previewWithdrawRentChange'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/renewal-state': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SetRenewalState */
    post: operations['TenancyLifeController_renewalState'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/renew': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RenewTenancy */
    post: operations['TenancyLifeController_renew'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/renew/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What RenewTenancy would say and move */
    post: operations['TenancyLifeController_previewRenew'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-room': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ChangeRoom */
    post: operations['TenancyLifeController_changeRoom'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-room/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What ChangeRoom would say and move */
    post: operations['TenancyLifeController_previewChangeRoom'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/notice': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** GiveNotice */
    post: operations['TenancyLifeController_giveNotice'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/notice/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What GiveNotice would say and move */
    post: operations['TenancyLifeController_previewGiveNotice'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/end': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EndTenancy */
    post: operations['TenancyLifeController_end'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/end/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What EndTenancy would say and move */
    post: operations['TenancyLifeController_previewEnd'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CancelTenancy */
    post: operations['TenancyLifeController_cancel'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/cancel/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CancelTenancy would say and move */
    post: operations['TenancyLifeController_previewCancel'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/undo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** UndoTenancyStep */
    post: operations['TenancyLifeController_undo'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/undo/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What UndoTenancyStep would say and move */
    post: operations['TenancyLifeController_previewUndo'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['TenantController_list'];
    put?: never;
    /** CreateTenant */
    post: operations['TenantController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['TenantController_read'];
    /** CorrectTenant */
    put: operations['TenantController_correct'];
    post?: never;
    /** SoftDeleteTenant */
    delete: operations['TenantController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['TenantController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['TenantController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['TenantController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['TenantController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['TenantController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreTenant */
    post: operations['TenantController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/erasure-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What erasing them would do to other records */
    get: operations['TenantsErasureController_preview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenants/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EraseContact */
    post: operations['TenantsErasureController_erase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenant-vacancies': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['VacancyController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AgentController_list'];
    put?: never;
    /** CreateAgent */
    post: operations['AgentController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['AgentController_read'];
    /** CorrectContact */
    put: operations['AgentController_correct'];
    post?: never;
    /** SoftDeleteContact */
    delete: operations['AgentController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['AgentController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['AgentController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['AgentController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['AgentController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['AgentController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreContact */
    post: operations['AgentController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/erasure-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What erasing them would do to other records */
    get: operations['AgentsErasureController_preview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agents/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EraseContact */
    post: operations['AgentsErasureController_erase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['VendorController_list'];
    put?: never;
    /** CreateVendor */
    post: operations['VendorController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['VendorController_read'];
    /** CorrectContact */
    put: operations['VendorController_correct'];
    post?: never;
    /** SoftDeleteContact */
    delete: operations['VendorController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['VendorController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['VendorController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['VendorController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['VendorController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['VendorController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreContact */
    post: operations['VendorController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/erasure-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What erasing them would do to other records */
    get: operations['VendorsErasureController_preview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/vendors/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EraseContact */
    post: operations['VendorsErasureController_erase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['OtherContactController_list'];
    put?: never;
    /** CreateOtherContact */
    post: operations['OtherContactController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['OtherContactController_read'];
    /** CorrectContact */
    put: operations['OtherContactController_correct'];
    post?: never;
    /** SoftDeleteContact */
    delete: operations['OtherContactController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['OtherContactController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['OtherContactController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['OtherContactController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['OtherContactController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['OtherContactController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreContact */
    post: operations['OtherContactController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/erasure-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What erasing them would do to other records */
    get: operations['OthersErasureController_preview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/others/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EraseContact */
    post: operations['OthersErasureController_erase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['DocumentController_list'];
    put?: never;
    /** UploadDocument */
    post: operations['DocumentController_upload'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['DocumentController_read'];
    /** CorrectDocument */
    put: operations['DocumentController_correct'];
    post?: never;
    /** SoftDeleteDocument */
    delete: operations['DocumentController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['DocumentController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['DocumentController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['DocumentController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['DocumentController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['DocumentController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreDocument */
    post: operations['DocumentController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/content': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The file, under its original name */
    get: operations['ContentController_download'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/thumbnail': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A small JPEG of a Photo */
    get: operations['ContentController_thumbnail'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/link': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A link to the file that works for five minutes without a header */
    get: operations['ContentController_link'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/documents/{id}/signed-content': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The file, for the holder of a link */
    get: operations['ContentController_followLink'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/uploads': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Check a file, and keep it for a day for a create to use */
    post: operations['UploadController_stage'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rent-runs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['RentRunController_list'];
    put?: never;
    /** RunRent */
    post: operations['RentRunController_run'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rent-runs/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['RentRunController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rent-runs/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['RentRunController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rent-runs/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidRentRun */
    post: operations['RentRunController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/rent-runs/{id}/void/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What voiding it would do, or what is in the way */
    post: operations['RentRunController_previewVoid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/schedule': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What it has been billed and will be, and when */
    get: operations['TenancyScheduleController_schedule'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/credit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CreditInvoice */
    post: operations['InvoiceController_credit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidInvoice */
    post: operations['InvoiceController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['InvoiceController_list'];
    put?: never;
    /** IssueInvoice */
    post: operations['InvoiceController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['InvoiceController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['InvoiceController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}/allocate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** AllocateReceipt */
    post: operations['ReceiptController_allocate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidReceipt */
    post: operations['ReceiptController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ReceiptController_list'];
    put?: never;
    /** RecordReceipt */
    post: operations['ReceiptController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['ReceiptController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['ReceiptController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/adjustments/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidAdjustment */
    post: operations['AdjustmentController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/adjustments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AdjustmentController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/adjustments/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['AdjustmentController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/adjustments/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['AdjustmentController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/opening-balance': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EnterOpeningBalance */
    post: operations['TenancyAdjustmentController_enterOpeningBalance'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/write-off': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** WriteOffDebt */
    post: operations['TenancyAdjustmentController_writeOff'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/refund': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RefundCredit */
    post: operations['TenancyAdjustmentController_refund'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/settlement-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SettleDeposit */
    post: operations['TenancySettlementController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settlements/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidSettlement */
    post: operations['SettlementController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settlements': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['SettlementController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settlements/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['SettlementController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settlements/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['SettlementController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/settle': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SettleDeposit */
    post: operations['TenancySettlementController_settle'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EnterBill */
    post: operations['BillController_previewEntry'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/recharge-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What recharging it would ask of each tenancy */
    get: operations['BillController_previewRecharge'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/recharge': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RechargeBill */
    post: operations['BillController_recharge'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/credit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CreditBill */
    post: operations['BillController_credit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidBill */
    post: operations['BillController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['BillController_list'];
    put?: never;
    /** EnterBill */
    post: operations['BillController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['BillController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['BillController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payments/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidPayment */
    post: operations['PaymentController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['PaymentController_list'];
    put?: never;
    /** RecordPayment */
    post: operations['PaymentController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payments/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['PaymentController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payments/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['PaymentController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/approve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ApprovePaymentBatch */
    post: operations['PaymentBatchController_approve'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/mark-paid': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MarkPaymentBatchPaid */
    post: operations['PaymentBatchController_markPaid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/mark-paid/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What MarkPaymentBatchPaid would say and move */
    post: operations['PaymentBatchController_previewMarkPaid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/mark-unpaid': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MarkPaymentBatchUnpaid */
    post: operations['PaymentBatchController_markUnpaid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/mark-unpaid/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What MarkPaymentBatchUnpaid would say and move */
    post: operations['PaymentBatchController_previewMarkUnpaid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/remove-bills': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RemovePaymentBatchBills */
    post: operations['PaymentBatchController_removeBills'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CancelPaymentBatch */
    post: operations['PaymentBatchController_cancel'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['PaymentBatchController_list'];
    put?: never;
    /** CreatePaymentBatch */
    post: operations['PaymentBatchController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['PaymentBatchController_read'];
    /** CorrectPaymentBatch */
    put: operations['PaymentBatchController_correct'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['PaymentBatchController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['PaymentBatchController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['PaymentBatchController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/review': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Its transfers, with changed bank details and what would hold a file back */
    get: operations['BatchFileController_review'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/file': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The payment file of an approved or paid batch */
    get: operations['BatchFileController_file'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payment-batches/{id}/remittance-advice': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A remittance advice for each payee, or for one */
    get: operations['BatchFileController_remittanceAdvice'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/approve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ApproveCommission */
    post: operations['CommissionController_approve'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['CommissionController_list'];
    put?: never;
    /** CreateCommission */
    post: operations['CommissionController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['CommissionController_read'];
    /** CorrectCommission */
    put: operations['CommissionController_correct'];
    post?: never;
    /** SoftDeleteCommission */
    delete: operations['CommissionController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['CommissionController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['CommissionController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['CommissionController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['CommissionController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['CommissionController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/commissions/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreCommission */
    post: operations['CommissionController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/pause': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** PauseRecurringBill */
    post: operations['RecurringBillController_pause'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/resume': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ResumeRecurringBill */
    post: operations['RecurringBillController_resume'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/end': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** EndRecurringBill */
    post: operations['RecurringBillController_end'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/correct/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CorrectRecurringBill would say and move */
    post: operations['RecurringBillController_previewCorrect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['RecurringBillController_list'];
    put?: never;
    /** CreateRecurringBill */
    post: operations['RecurringBillController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['RecurringBillController_read'];
    /** CorrectRecurringBill */
    put: operations['RecurringBillController_correct'];
    post?: never;
    /** SoftDeleteRecurringBill */
    delete: operations['RecurringBillController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['RecurringBillController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['RecurringBillController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['RecurringBillController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['RecurringBillController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['RecurringBillController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreRecurringBill */
    post: operations['RecurringBillController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/repeat': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RepeatBill */
    post: operations['BillRepeatController_repeat'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/{id}/repeat/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What RepeatBill would say and move */
    post: operations['BillRepeatController_previewRepeat'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/recurring-bills/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CreateRecurringBill */
    post: operations['RecurringBillPreviewController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-deposit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ChangeDeposit */
    post: operations['TenancyAccountController_changeDeposit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/change-deposit/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What ChangeDeposit would say and move */
    post: operations['TenancyAdjustmentController_previewChangeDeposit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/statement': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every entry that moved its balance, oldest first */
    get: operations['TenancyAccountController_statement'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/account-statement': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Its statement together with its renewals and changes of room */
    get: operations['TenancyAccountController_accountStatement'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/open-debts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What it and its renewals owe, in the order that a receipt settles it */
    get: operations['TenancyAccountController_openDebts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/rent-difference': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ProposedTerms */
    post: operations['TenancyAccountController_previewDifference'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenant-accounts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['TenantAccountsController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/arrears': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ArrearsController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/account-arrears': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AccountArrearsController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/properties/{id}/money': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What is owed and held there, and its margin in recent months */
    get: operations['PropertyMoneyController_money'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/pdf': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The invoice, with a PayNow QR code for what is outstanding */
    get: operations['PrintingController_invoice'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}/pdf': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The receipt, with what it has paid */
    get: operations['PrintingController_receipt'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tenancies/{id}/statement/pdf': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Its whole account's statement, with a PayNow QR code */
    get: operations['PrintingController_statement'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settlements/{id}/pdf': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The statement of how the deposit was settled */
    get: operations['PrintingController_settlement'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/correct/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CorrectCharge would say and move */
    post: operations['ChargeController_previewCorrect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/delete/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What SoftDeleteCharge would say and move */
    post: operations['ChargeController_previewDelete'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ChargeController_list'];
    put?: never;
    /** CreateCharge */
    post: operations['ChargeController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['ChargeController_read'];
    /** CorrectCharge */
    put: operations['ChargeController_correct'];
    post?: never;
    /** SoftDeleteCharge */
    delete: operations['ChargeController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['ChargeController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['ChargeController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['ChargeController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['ChargeController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['ChargeController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreCharge */
    post: operations['ChargeController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/charges/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CreateCharge */
    post: operations['ChargePreviewController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/hand-back/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** HandBackProperty */
    post: operations['HandBackPreviewController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/hand-backs/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidHandBack */
    post: operations['HandBackController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/hand-backs/{id}/void/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What VoidHandBack would say and move */
    post: operations['HandBackController_previewVoid'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/hand-backs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['HandBackController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/hand-backs/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['HandBackController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/hand-backs/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['HandBackController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-receipts/{id}/void': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidLandlordReceipt */
    post: operations['LandlordReceiptController_void'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-receipts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['LandlordReceiptController_list'];
    put?: never;
    /** RecordLandlordReceipt */
    post: operations['LandlordReceiptController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-receipts/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['LandlordReceiptController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-receipts/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['LandlordReceiptController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/hand-back': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** HandBackProperty */
    post: operations['LeaseMoneyController_handBack'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/pay-deposit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** PayLeaseDeposit */
    post: operations['LeaseMoneyController_payDeposit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/pay-stamp-duty': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** PayStampDuty */
    post: operations['LeaseMoneyController_payStampDuty'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-debts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['LandlordDebtsController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/property-leases/{id}/deposit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What the landlord holds of its deposit */
    get: operations['LeaseDepositController_deposit'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/start': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** StartTicket */
    post: operations['TicketController_start'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/resolve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ResolveTicket */
    post: operations['TicketController_resolve'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/wait': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** WaitTicket */
    post: operations['TicketController_wait'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/reopen': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReopenTicket */
    post: operations['TicketController_reopen'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['TicketController_list'];
    put?: never;
    /** CreateTicket */
    post: operations['TicketController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['TicketController_read'];
    /** CorrectTicket */
    put: operations['TicketController_correct'];
    post?: never;
    /** SoftDeleteTicket */
    delete: operations['TicketController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['TicketController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['TicketController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['TicketController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['TicketController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['TicketController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tickets/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreTicket */
    post: operations['TicketController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/start': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** StartWorkOrder */
    post: operations['WorkOrderController_start'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/complete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CompleteWorkOrder */
    post: operations['WorkOrderController_complete'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CancelWorkOrder */
    post: operations['WorkOrderController_cancel'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/reopen': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReopenWorkOrder */
    post: operations['WorkOrderController_reopen'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/tick': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** TickWorkOrder */
    post: operations['WorkOrderController_tick'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['WorkOrderController_list'];
    put?: never;
    /** CreateWorkOrder */
    post: operations['WorkOrderController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['WorkOrderController_read'];
    /** CorrectWorkOrder */
    put: operations['WorkOrderController_correct'];
    post?: never;
    /** SoftDeleteWorkOrder */
    delete: operations['WorkOrderController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['WorkOrderController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['WorkOrderController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['WorkOrderController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['WorkOrderController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['WorkOrderController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreWorkOrder */
    post: operations['WorkOrderController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/cost': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CostWorkOrder */
    post: operations['CostController_cost'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/void-cost': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** VoidWorkOrderCost */
    post: operations['CostController_voidCost'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/void-cost/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What VoidWorkOrderCost would say and move */
    post: operations['CostController_previewVoidCost'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/visits': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** BillVisits */
    post: operations['VisitsController_visits'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/maintenance/{id}/cost/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CostWorkOrder */
    post: operations['CostPreviewController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bills/visits/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** BillVisits */
    post: operations['VisitsPreviewController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/pause': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** PauseService */
    post: operations['ServiceController_pause'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/resume': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ResumeService */
    post: operations['ServiceController_resume'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/bulk': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** BulkCreateServices */
    post: operations['ServiceController_bulkCreate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/skip': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SkipVisit */
    post: operations['ServiceController_skip'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/move': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MoveVisit */
    post: operations['ServiceController_move'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/correct/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CorrectService would say and move */
    post: operations['ServiceController_previewCorrect'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ServiceController_list'];
    put?: never;
    /** CreateService */
    post: operations['ServiceController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['ServiceController_read'];
    /** CorrectService */
    put: operations['ServiceController_correct'];
    post?: never;
    /** SoftDeleteService */
    delete: operations['ServiceController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['ServiceController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['ServiceController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['ServiceController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['ServiceController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['ServiceController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreService */
    post: operations['ServiceController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/services/{id}/dates': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The days on which it falls, whether or not they make a visit */
    get: operations['ServiceDatesController_dates'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/complete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CompleteTask */
    post: operations['TaskController_complete'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/reopen': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReopenTask */
    post: operations['TaskController_reopen'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['TaskController_list'];
    put?: never;
    /** CreateTask */
    post: operations['TaskController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['TaskController_read'];
    /** CorrectTask */
    put: operations['TaskController_correct'];
    post?: never;
    /** SoftDeleteTask */
    delete: operations['TaskController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['TaskController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['TaskController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['TaskController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['TaskController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['TaskController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/tasks/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreTask */
    post: operations['TaskController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/agenda': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Open work and notifications, by owner and by day */
    get: operations['AgendaController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/calendar': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Moves and visits, by day and kind */
    get: operations['CalendarController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/imports/{resource}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Checks a whole file, and imports it unless a row is wrong */
    post: operations['ImportController_import'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/imports/{resource}/fields': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What a column can hold */
    get: operations['ImportController_fields'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/imports/{resource}/template': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A CSV with the headers alone, the required ones first */
    get: operations['ImportController_template'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/candidates': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Receipts or payments of its amount that no line accounts for */
    get: operations['BankLineController_candidates'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/match': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MatchBankLine */
    post: operations['BankLineController_match'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/categorise': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CategoriseBankLine */
    post: operations['BankLineController_categorise'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/categorise/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What CategoriseBankLine would say and move */
    post: operations['BankLineController_previewCategorise'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/transfer': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** TransferBankLine */
    post: operations['BankLineController_transfer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/transfer/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What TransferBankLine would say and move */
    post: operations['BankLineController_previewTransfer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/ignore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** IgnoreBankLine */
    post: operations['BankLineController_ignore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/unmatch': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** UnmatchBankLine */
    post: operations['BankLineController_unmatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['BankLineController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['BankLineController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-lines/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['BankLineController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['BankRuleController_list'];
    put?: never;
    /** CreateBankRule */
    post: operations['BankRuleController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['BankRuleController_read'];
    /** CorrectBankRule */
    put: operations['BankRuleController_correct'];
    post?: never;
    /** SoftDeleteBankRule */
    delete: operations['BankRuleController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['BankRuleController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['BankRuleController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['BankRuleController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['BankRuleController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['BankRuleController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-rules/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreBankRule */
    post: operations['BankRuleController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-statements': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Import its new lines, and match those that hold a reference */
    post: operations['StatementController_import'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-statements/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** How a statement would be read */
    post: operations['StatementController_preview'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/bank-accounts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The accounts that statements have been imported to */
    get: operations['StatementController_accounts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/balances': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Each account's balance in the books */
    get: operations['ReconciliationController_balances'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/reconciliation': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** From its statement to the books */
    get: operations['ReconciliationController_reconciliation'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/reconciliation/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Its reconciliation with every item, as a file */
    get: operations['ReconciliationController_export'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/set-opening-balance': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SetOpeningBalance */
    post: operations['BankAccountController_setOpeningBalance'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/set-opening-balance/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What SetOpeningBalance would say and move */
    post: operations['BankAccountController_previewSetOpeningBalance'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/set-closing-balance': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SetClosingBalance */
    post: operations['BankAccountController_setClosingBalance'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['BankAccountController_list'];
    put?: never;
    /** CreateBankAccount */
    post: operations['BankAccountController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['BankAccountController_read'];
    /** CorrectBankAccount */
    put: operations['BankAccountController_correct'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['BankAccountController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['BankAccountController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/money-accounts/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['BankAccountController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/receipts/{id}/change-account': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MoveReceipt */
    post: operations['ReceiptAccountController_changeAccount'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/landlord-receipts/{id}/change-account': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MoveLandlordReceipt */
    post: operations['LandlordReceiptAccountController_changeAccount'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/payments/{id}/change-account': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** MovePayment */
    post: operations['PaymentAccountController_changeAccount'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/late-fees': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['LateFeeController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/late-fees/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['LateFeeController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/late-fees/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['LateFeeController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/waive-late-fee': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** WaiveLateFee */
    post: operations['InvoiceLateFeeController_waiveLateFee'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/invoices/{id}/waive-late-fee/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What WaiveLateFee would say and move */
    post: operations['InvoiceLateFeeController_previewWaiveLateFee'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/late-fee-runs': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ChargeLateFees */
    post: operations['LateFeeRunController_run'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/late-fee-totals': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The sums of the late fees that match a filter */
    get: operations['LateFeeTotalsController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/next-rent-run': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** When the rent is next run automatically */
    get: operations['NextRentRunController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/retire': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RetireAddedAccount */
    post: operations['AddedAccountController_retire'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/reactivate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReactivateAddedAccount */
    post: operations['AddedAccountController_reactivate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AddedAccountController_list'];
    put?: never;
    /** CreateAddedAccount */
    post: operations['AddedAccountController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['AddedAccountController_read'];
    /** CorrectAddedAccount */
    put: operations['AddedAccountController_correct'];
    post?: never;
    /** SoftDeleteAddedAccount */
    delete: operations['AddedAccountController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['AddedAccountController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['AddedAccountController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['AddedAccountController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['AddedAccountController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['AddedAccountController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/added-accounts/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreAddedAccount */
    post: operations['AddedAccountController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/accounts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ChartController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/accounts/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['ChartController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/accounts/{id}/xero-code': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** SetXeroCode */
    put: operations['ChartController_setXeroCode'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/months': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['MonthController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/months/closed-through': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** How far the books are closed */
    get: operations['MonthController_closedThrough'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/months/{month}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A month, and what is left to do */
    get: operations['MonthController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/months/{month}/close': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** CloseMonth */
    post: operations['MonthController_close'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/months/{month}/reopen': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReopenMonth */
    post: operations['MonthController_reopen'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/password': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Change one's own password, and end every session but this one */
    post: operations['OwnAccountController_changePassword'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/password-link': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Whose one-time link this is. Asking does not use it up */
    post: operations['PasswordLinkController_holder'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/set-password': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Choose a password with a one-time link */
    post: operations['PasswordLinkController_setPassword'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/colleagues': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Everybody to whom work can be assigned, by name */
    get: operations['ColleaguesController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/invitations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** InviteStaff */
    post: operations['StaffController_invite'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/reset-password': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ResetStaffPassword */
    post: operations['StaffController_resetPassword'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/deactivate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** DeactivateStaff */
    post: operations['StaffController_deactivate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/reactivate': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ReactivateStaff */
    post: operations['StaffController_reactivate'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['StaffController_list'];
    put?: never;
    /** AddStaff */
    post: operations['StaffController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['StaffController_read'];
    /** CorrectStaff */
    put: operations['StaffController_correct'];
    post?: never;
    /** SoftDeleteStaff */
    delete: operations['StaffController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['StaffController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['StaffController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['StaffController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['StaffController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['StaffController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreStaff */
    post: operations['StaffController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/two-factor': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** One's own two-factor sign-in */
    get: operations['TwoFactorController_status'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/two-factor/setup': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Get a key for an app. Nothing changes yet */
    post: operations['TwoFactorController_setUp'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/two-factor/enable': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Turn it on, and end every other session */
    post: operations['TwoFactorController_enable'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/two-factor/recovery-codes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Replace all the recovery codes */
    post: operations['TwoFactorController_replaceCodes'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/auth/two-factor/disable': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Turn it off, unless it is required */
    post: operations['TwoFactorController_disable'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/staff/{id}/reset-two-factor': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** ResetStaffTwoFactor */
    post: operations['StaffTwoFactorController_resetTwoFactor'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/api-keys': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['ApiKeyController_list'];
    put?: never;
    /** CreateApiKey */
    post: operations['ApiKeyController_createKey'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/api-keys/{id}/revoke': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RevokeApiKey */
    post: operations['ApiKeyController_revoke'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/api-keys/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['ApiKeyController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/api-keys/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['ApiKeyController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The operator's details */
    get: operations['SettingsController_read'];
    /** ChangeSettings */
    put: operations['SettingsController_change'];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settings/logo': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The operator's logo */
    get: operations['SettingsController_logo'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settings/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** How they were changed, oldest first */
    get: operations['SettingsController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/settings/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a change back to the earlier values */
    post: operations['SettingsController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/deleted': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['DeletedController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/deleted/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['DeletedController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['CommentController_list'];
    put?: never;
    /** CreateComment */
    post: operations['CommentController_create'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['CommentController_read'];
    /** CorrectComment */
    put: operations['CommentController_correct'];
    post?: never;
    /** SoftDeleteComment */
    delete: operations['CommentController_softDelete'];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened to it, oldest first */
    get: operations['CommentController_history'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/history/{entry}/revert': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Undo one edit, by a correction back to the earlier values */
    post: operations['CommentController_revert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/history/{entry}/revert/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What undoing one edit would say and move */
    post: operations['CommentController_previewRevert'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/deletion-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What deleting it would take along */
    get: operations['CommentController_previewDeletion'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/restore-preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What restoring it would bring back, or what is in the way */
    get: operations['CommentController_previewRestore'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/comments/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** RestoreComment */
    post: operations['CommentController_restore'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/exports/{resource}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A whole list as a file, for those who may read that list */
    get: operations['ExportController_export'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/activity': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What people did lately, as sentences, newest first */
    get: operations['ActivityController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AuditController_list'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/events/options': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The values that the filters take */
    get: operations['AuditController_options'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/events/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read one */
    get: operations['AuditController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/events/{id}/records': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List */
    get: operations['AuditController_records'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/search': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Search all live records. The best match comes first */
    get: operations['SearchController_search'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/notifications': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What needs attention today, most important first */
    get: operations['NotificationsController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/notifications/{id}/assign': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** AssignNotification */
    post: operations['NotificationsController_assign'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/notifications/{id}/snooze': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** SnoozeNotification */
    post: operations['NotificationsController_snooze'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/notifications/{id}/unsnooze': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** UnsnoozeNotification */
    post: operations['NotificationsController_unsnooze'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/accountant-file': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A month's reports, files for Xero and bills' documents, as one ZIP */
    get: operations['AccountantFileController_download'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/accountant-file/summary': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What to put right before the ZIP is sent */
    get: operations['AccountantFileController_summary'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/counters': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** How many live records there are */
    get: operations['CountersController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/overviews/operational': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Occupancy, today and by month, and what is coming up */
    get: operations['OverviewController_operational'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/overviews/financial': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The totals of a month's reports, and the year that led to it */
    get: operations['OverviewController_financial'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/reports/{name}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The rows of its function in the reporting schema */
    get: operations['ReportController_read'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/reports/{name}/page': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Some of its rows, with the totals of all that match */
    get: operations['ReportController_page'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/reports/{name}/statement': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** In sections, with subtotals and a column for each month */
    get: operations['ReportController_statement'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/reports/{name}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** All its rows that match, or a whole statement with its totals, as a file */
    get: operations['ReportController_export'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    ErrorBody: {
      message: string;
      /** @description A message for each field at fault, by its path */
      errors?: {
        [key: string]: string;
      };
    };
    StoreStatus: {
      /** @enum {string} */
      role: 'log' | 'tables' | 'jobs' | 'files';
      /** @enum {string} */
      kind: 'postgresql' | 'eventstoredb' | 'redis' | 'folder' | 's3';
      /** @description Whether it answers */
      is_up: boolean;
    };
    DiskStatus: {
      /** @enum {string} */
      holds: 'data_folder' | 'database';
      /** @enum {string} */
      state: 'ok' | 'low' | 'full';
      /** @description Null if unknown */
      free_bytes: number | null;
      /** @description Null if unknown */
      total_bytes: number | null;
    };
    QueueCounts: {
      /** @description Not yet taken by a worker */
      waiting: number;
      /** @description Running now */
      active: number;
      /** @description Failed, and waiting for another attempt */
      delayed: number;
      /** @description Failed in every attempt */
      failed: number;
    };
    JobRecord: {
      /** @example D-0001 */
      display_id: string;
      label: string;
    };
    JobFailure: {
      id: string;
      /** @example process-document */
      name: string;
      /** @enum {string} */
      state: 'delayed' | 'failed';
      /** @description How often it has been tried */
      attempts: number;
      /** @description Why its last attempt failed */
      reason: string;
      /** Format: date-time */
      last_tried_at: string | null;
      record: components['schemas']['JobRecord'] | null;
    };
    SystemStatus: {
      stores: components['schemas']['StoreStatus'][];
      disks: components['schemas']['DiskStatus'][];
      /** @description The number of events */
      log_length: number;
      /** Format: date-time */
      last_event_at: string | null;
      /** @description Jobs still to be done, by the tables */
      unfinished_jobs: number;
      /** @description Whether any process has been running jobs in the last minute */
      has_worker: boolean;
      /** @description Null if the queue is down */
      jobs: components['schemas']['QueueCounts'] | null;
      /** @description Up to 100 in each state */
      failed_jobs: components['schemas']['JobFailure'][] | null;
    };
    RetriedJob: {
      id: string;
    };
    TokenRequest: {
      /**
       * Grant type
       * @enum {string}
       */
      grant_type: 'password' | 'refresh_token';
      /** Email */
      email?: string | null;
      /**
       * Password
       * Format: password
       */
      password?: string | null;
      /** Refresh token */
      refresh_token?: string | null;
      /**
       * Code
       * @description With two-factor sign-in: the code from the app, or a recovery code
       */
      two_factor_code?: string | null;
    };
    User: {
      /** Format: uuid */
      id: string;
      email: string;
      name: string;
      /** @enum {string} */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
      /** @description Present while two-factor sign-in is required and not set up */
      must_set_up_two_factor?: boolean;
    };
    Session: {
      access_token: string;
      refresh_token: string;
      /** @description Seconds */
      expires_in: number;
      /** @description Unix time, in seconds */
      expires_at: number;
      /** @enum {string} */
      token_type: 'bearer';
      user: components['schemas']['User'];
    };
    PropertyName: {
      /** Format: uuid */
      id: string;
      /** @example Marina Court (MC1) */
      name: string;
    };
    PropertyOptions: {
      property_type: (
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other'
      )[];
      operational_status: ('active' | 'renovation' | 'inactive')[];
    };
    ContactSummary: {
      /** Format: uuid */
      id: string;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Company name */
      company_name: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /** @example C-0001 */
      contact_id: string;
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
    };
    RentChangeView: {
      /**
       * Format: date
       * @description The first day at this rent
       */
      from: string;
      /** @description In SGD */
      monthly_rent: number;
    };
    LeaseSummary: {
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string;
      /** Term (months) */
      term: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from: string | null;
      /** Payment day */
      payment_day: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit: number | null;
      /** Deposit months */
      deposit_months: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status: 'pending' | 'paid' | 'waived' | 'exempted' | null;
      /** Format: uuid */
      id: string;
      version: number;
      /** @example L-0001 */
      lease_id: string;
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      current_rent: number;
      /**
       * Rent changes
       * @description Earliest first
       */
      rent_changes: components['schemas']['RentChangeView'][];
      /**
       * Format: date
       * @description While it is unpaid
       */
      stamp_duty_due_date: string | null;
      /** Format: uuid */
      stamp_duty_bill_id: string | null;
      /** Format: date */
      handed_back_on: string | null;
    };
    PropertyLandlord: {
      /** Format: uuid */
      id: string;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Company name */
      company_name: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /** @example C-0001 */
      contact_id: string;
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** Format: date */
      relationship_start_date: string | null;
      /** Format: date */
      relationship_end_date: string | null;
      /** Format: uuid */
      landlord_id: string;
      main_landlord: boolean;
      banking_bank_name: string | null;
      banking_account_number: string | null;
      banking_account_name: string | null;
    };
    PropertyView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Property code */
      property_code: string;
      /** Property name */
      property_name: string;
      /**
       * Property type
       * @enum {string}
       */
      property_type:
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other';
      /**
       * Status
       * @enum {string}
       */
      operational_status: 'active' | 'renovation' | 'inactive';
      /** Floor */
      property_floor_number: string | null;
      /** Unit */
      property_unit_number: string | null;
      /** Block number */
      property_block_number: string | null;
      /** Street address */
      property_street_address: string | null;
      /** Postal code */
      property_postal_code: string | null;
      /** District */
      property_district: string | null;
      /** Notes */
      property_notes: string | null;
      /** Total sqft */
      specs_total_sqft: number | null;
      /** Total bedrooms */
      specs_total_bedrooms: number | null;
      /** Common rooms */
      specs_total_cmr: number | null;
      /** Master bedrooms */
      specs_total_mbr: number | null;
      /** Studios */
      specs_total_stu: number | null;
      /** Registered for the higher occupancy cap */
      specs_higher_cap_registered: boolean | null;
      /** Acquisition source */
      acquisition_source: string | null;
      /**
       * Viewing date
       * Format: date
       */
      acquisition_viewing_date: string | null;
      /**
       * Keys received date
       * Format: date
       */
      acquisition_keys_received_date: string | null;
      /**
       * Agent
       * Format: uuid
       */
      acquisition_agent_id: string | null;
      /** @example P-0001 */
      property_id: string;
      /** @description Bedrooms, or else the room counts */
      total_rooms: number | null;
      /** @description The rooms that have been created */
      room_count: number;
      agent: components['schemas']['ContactSummary'] | null;
      /** @description Current, else next, else last */
      lease: components['schemas']['LeaseSummary'] | null;
      /**
       * Format: date
       * @description Its last lease's end
       */
      leased_until: string | null;
      landlords: components['schemas']['PropertyLandlord'][];
      /** @description Today. A Whole Unit counts as its rooms */
      let_rooms: number;
      /** @description The rooms that are leased or let today */
      available_rooms: number;
    };
    Person: {
      /** Format: uuid */
      id: string;
      name: string;
    };
    RecordLink: {
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example R-0001 */
      display_id: string;
      label: string;
    };
    Change: {
      field: string;
      label: string;
      /** @enum {string} */
      kind: 'text' | 'money' | 'day' | 'number' | 'flag';
      before: (string | number | boolean) | null;
      after: (string | number | boolean) | null;
      /** @description The values are from a list of options, as stored */
      is_option?: boolean;
    };
    HistoryEntry: {
      /** Format: uuid */
      id: string;
      /** @example PropertyCorrected */
      type: string;
      /** Format: date-time */
      at: string;
      /** @description Null for the product itself */
      actor: components['schemas']['Person'] | null;
      /** @example Property corrected */
      summary: string;
      record: components['schemas']['RecordLink'];
      /** @description The version that it gave that record */
      version: number;
      changes: components['schemas']['Change'][];
      /** @description Whether it is an edit, of a record that can still be edited */
      revertible: boolean;
    };
    MoneyMovement: {
      /** @enum {string} */
      account: 'receivable' | 'payable' | 'deposits' | 'deposits_lodged' | 'due_from_landlords';
      /** @description Null for a record that would be new */
      reference: string | null;
      description: string;
      /** @example 2026-03 */
      month: string;
      /** @description In SGD. Negative when less would be owed */
      amount: number;
    };
    CommandPreview: {
      warnings: string[];
      movements: components['schemas']['MoneyMovement'][];
    };
    Taken: {
      /** @example rooms */
      resource: string;
      /** @example 3 rooms */
      label: string;
      count: number;
    };
    RestorePreview: {
      /** @description Why it would be refused */
      obstacle: string | null;
      /** @description What would come back with it, counted */
      taken: components['schemas']['Taken'][];
      /** @description The records among those */
      records: components['schemas']['RecordLink'][];
    };
    AlternateContact: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /** Name */
      alternate_name?: string | null;
    };
    AgentEntry: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string | null;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /**
       * Agent
       * Format: uuid
       */
      id?: string | null;
    };
    PropertyLeaseFields: {
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit?: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date?: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed?: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap?: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date?: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount?: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date?: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status?: 'pending' | 'paid' | 'waived' | 'exempted' | null;
    };
    LandlordEntry: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string | null;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /**
       * Contact
       * Format: uuid
       * @description Another way to name an existing contact
       */
      id?: string | null;
      /**
       * Relationship start
       * Format: date
       */
      relationship_start_date?: string | null;
      /**
       * Relationship end
       * Format: date
       */
      relationship_end_date?: string | null;
      /**
       * Landlord
       * Format: uuid
       */
      landlord_id?: string | null;
      /** Main landlord */
      main_landlord?: boolean | null;
    };
    CreateProperty: {
      /** Property code */
      property_code: string;
      /** Property name */
      property_name: string;
      /**
       * Property type
       * @enum {string}
       */
      property_type:
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other';
      /**
       * Status
       * @default active
       * @enum {string}
       */
      operational_status?: 'active' | 'renovation' | 'inactive';
      /** Floor */
      property_floor_number?: string | null;
      /** Unit */
      property_unit_number?: string | null;
      /** Block number */
      property_block_number?: string | null;
      /** Street address */
      property_street_address?: string | null;
      /** Postal code */
      property_postal_code?: string | null;
      /** District */
      property_district?: string | null;
      /** Notes */
      property_notes?: string | null;
      /** Total sqft */
      specs_total_sqft?: number | null;
      /** Total bedrooms */
      specs_total_bedrooms?: number | null;
      /** Common rooms */
      specs_total_cmr?: number | null;
      /** Master bedrooms */
      specs_total_mbr?: number | null;
      /** Studios */
      specs_total_stu?: number | null;
      /** Registered for the higher occupancy cap */
      specs_higher_cap_registered?: boolean | null;
      /** Acquisition source */
      acquisition_source?: string | null;
      /**
       * Viewing date
       * Format: date
       */
      acquisition_viewing_date?: string | null;
      /**
       * Keys received date
       * Format: date
       */
      acquisition_keys_received_date?: string | null;
      /**
       * Agent
       * Format: uuid
       */
      acquisition_agent_id?: string | null;
      /** New agent */
      agent?: components['schemas']['AgentEntry'] | null;
      /** Lease */
      lease: components['schemas']['PropertyLeaseFields'];
      /** Landlords */
      landlords: components['schemas']['LandlordEntry'][];
      /**
       * Upload
       * Format: uuid
       * @description A file from `POST /api/uploads`, to become its document
       */
      upload_id?: string | null;
    };
    LeaseEntry: {
      /**
       * Start date
       * Format: date
       */
      start_date?: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent?: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit?: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date?: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed?: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap?: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date?: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount?: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date?: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status?: 'pending' | 'paid' | 'waived' | 'exempted' | null;
      /**
       * Lease
       * Format: uuid
       */
      id?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CorrectProperty: {
      /** Property code */
      property_code?: string;
      /** Property name */
      property_name?: string;
      /**
       * Property type
       * @enum {string}
       */
      property_type?:
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other';
      /**
       * Status
       * @default active
       * @enum {string}
       */
      operational_status?: 'active' | 'renovation' | 'inactive';
      /** Floor */
      property_floor_number?: string | null;
      /** Unit */
      property_unit_number?: string | null;
      /** Block number */
      property_block_number?: string | null;
      /** Street address */
      property_street_address?: string | null;
      /** Postal code */
      property_postal_code?: string | null;
      /** District */
      property_district?: string | null;
      /** Notes */
      property_notes?: string | null;
      /** Total sqft */
      specs_total_sqft?: number | null;
      /** Total bedrooms */
      specs_total_bedrooms?: number | null;
      /** Common rooms */
      specs_total_cmr?: number | null;
      /** Master bedrooms */
      specs_total_mbr?: number | null;
      /** Studios */
      specs_total_stu?: number | null;
      /** Registered for the higher occupancy cap */
      specs_higher_cap_registered?: boolean | null;
      /** Acquisition source */
      acquisition_source?: string | null;
      /**
       * Viewing date
       * Format: date
       */
      acquisition_viewing_date?: string | null;
      /**
       * Keys received date
       * Format: date
       */
      acquisition_keys_received_date?: string | null;
      /**
       * Agent
       * Format: uuid
       */
      acquisition_agent_id?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** New agent */
      agent?: components['schemas']['AgentEntry'] | null;
      /** Lease */
      lease?: components['schemas']['LeaseEntry'] | null;
      /**
       * Landlords
       * @description Replaces the list
       */
      landlords?: components['schemas']['LandlordEntry'][] | null;
    };
    RenewPropertyLease: {
      /**
       * End date
       * Format: date
       */
      end_date: string;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date?: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount?: number | null;
    };
    PropertySummary: {
      /** Format: uuid */
      id: string;
      /** Property code */
      property_code: string;
      /** Property name */
      property_name: string;
      /**
       * Property type
       * @enum {string}
       */
      property_type:
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other';
      /**
       * Status
       * @enum {string}
       */
      operational_status: 'active' | 'renovation' | 'inactive';
      /** Floor */
      property_floor_number: string | null;
      /** Unit */
      property_unit_number: string | null;
      /** Block number */
      property_block_number: string | null;
      /** Street address */
      property_street_address: string | null;
      /** Postal code */
      property_postal_code: string | null;
      /** District */
      property_district: string | null;
      /** @example P-0001 */
      property_id: string;
    };
    PropertyLeaseView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string;
      /** Term (months) */
      term: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from: string | null;
      /** Payment day */
      payment_day: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit: number | null;
      /** Deposit months */
      deposit_months: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status: 'pending' | 'paid' | 'waived' | 'exempted' | null;
      /** @example L-0001 */
      lease_id: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** @enum {string} */
      status: 'upcoming' | 'active' | 'ended';
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      current_rent: number;
      /**
       * Rent changes
       * @description Earliest first
       */
      rent_changes: components['schemas']['RentChangeView'][];
      /**
       * Format: date
       * @description While it is unpaid
       */
      stamp_duty_due_date: string | null;
      /** Format: uuid */
      stamp_duty_bill_id: string | null;
      /** Format: date */
      handed_back_on: string | null;
    };
    ChangeLeaseRent: {
      /**
       * From
       * Format: date
       * @description The first day at that rent
       */
      from: string;
      /**
       * Monthly rent
       * @description In SGD. Zero is rent-free
       */
      monthly_rent: number;
      /**
       * Until
       * Format: date
       * @description Its last day, if the earlier rent then returns
       */
      until?: string | null;
    };
    WithdrawLeaseRentChange: {
      /**
       * From
       * Format: date
       * @description The first day at that rent
       */
      from: string;
    };
    CorrectPropertyLease: {
      /**
       * Start date
       * Format: date
       */
      start_date?: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent?: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit?: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date?: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed?: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap?: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date?: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount?: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date?: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status?: 'pending' | 'paid' | 'waived' | 'exempted' | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    AddPropertyLease: {
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /**
       * Good faith deposit
       * @description In SGD
       */
      goodfaith_deposit?: number | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       * @description Only for a deposit that was lodged before the books began. It is then not billed
       */
      deposit_paid_date?: string | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | null;
      /**
       * Renovation allowed
       * @enum {string|null}
       */
      renovation_allowed?: 'Yes' | 'No' | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | null;
      /**
       * Minor repair cap
       * @description The landlord pays what a repair costs beyond it
       */
      minor_repair_cap?: number | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Not Furnished' | null;
      /**
       * Signed date
       * Format: date
       */
      signed_date?: string | null;
      /**
       * Stamp duty amount
       * @description In SGD
       */
      stamp_duty_amount?: number | null;
      /**
       * Stamp duty paid date
       * Format: date
       */
      stamp_duty_paid_date?: string | null;
      /**
       * Stamp duty status
       * @enum {string|null}
       */
      stamp_duty_status?: 'pending' | 'paid' | 'waived' | 'exempted' | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
    };
    LandlordProperty: {
      /** Format: uuid */
      id: string;
      /** Property code */
      property_code: string;
      /** Property name */
      property_name: string;
      /**
       * Property type
       * @enum {string}
       */
      property_type:
        | 'Condominium'
        | 'Bungalow'
        | 'Semi-Detached'
        | 'Terraced'
        | 'Townhouse'
        | 'Apartment'
        | 'Shophouse'
        | 'Other';
      /**
       * Status
       * @enum {string}
       */
      operational_status: 'active' | 'renovation' | 'inactive';
      /** Floor */
      property_floor_number: string | null;
      /** Unit */
      property_unit_number: string | null;
      /** Block number */
      property_block_number: string | null;
      /** Street address */
      property_street_address: string | null;
      /** Postal code */
      property_postal_code: string | null;
      /** District */
      property_district: string | null;
      /** @example P-0001 */
      property_id: string;
      main_landlord: boolean;
    };
    LandlordView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Alternate email
       * Format: email
       */
      alternate_email: string | null;
      /** Alternate phone code */
      alternate_phone_code: string | null;
      /** Alternate phone */
      alternate_phone: string | null;
      /** Relationship */
      alternate_relationship: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number: string | null;
      /** Day of birth */
      contact_birth_day: number | null;
      /** Month of birth */
      contact_birth_month: number | null;
      /** Year of birth */
      contact_birth_year: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Street address */
      personal_street_address: string | null;
      /** Floor */
      personal_floor_number: string | null;
      /** Unit */
      personal_unit_number: string | null;
      /** Postal code */
      personal_postal_code: string | null;
      /** Alternate contacts */
      alternate_contacts: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name: string | null;
      /** Account number */
      banking_account_number: string | null;
      /** Account name */
      banking_account_name: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic: string | null;
      /** Billing street address */
      billing_street_address: string | null;
      /** Billing floor */
      billing_floor_number: string | null;
      /** Billing unit */
      billing_unit_number: string | null;
      /** Billing postal code */
      billing_postal_code: string | null;
      /** Billing city */
      billing_city: string | null;
      /** Billing country */
      billing_country: string | null;
      /** Company name */
      company_name: string | null;
      /** Company registration */
      company_registration: string | null;
      /** Industry */
      company_industry: string | null;
      /** Position */
      company_position: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /**
       * Status
       * @enum {string}
       */
      system_status: 'active' | 'inactive';
      /** @example C-0001 */
      contact_id: string;
      /** @enum {string} */
      contact_type: 'Landlord' | 'Tenant' | 'Property Agent' | 'Vendor' | 'Other';
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** @description Their details are gone for good */
      erased: boolean;
      properties: components['schemas']['LandlordProperty'][];
    };
    CreateLandlord: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /** Properties */
      property_ids?: string[] | null;
      /**
       * Upload
       * Format: uuid
       * @description A file from `POST /api/uploads`, to become its document
       */
      upload_id?: string | null;
    };
    CorrectLandlord: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Properties
       * @description Replaces the list of the landlord's properties
       */
      property_ids?: string[] | null;
    };
    ErasurePreview: {
      /** @description Why it would be refused */
      refusals: string[];
      /** @description What other records would lose */
      goes: string[];
      /** @description What they would keep */
      stays: string[];
    };
    BulkCreateRooms: {
      /**
       * Room condition
       * @enum {string}
       */
      room_condition: 'Excellent' | 'Good' | 'Fair' | 'Needs Repair';
      /** Digital lock */
      digital_lock?: boolean | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
    };
    RoomTenancy: {
      /** Format: uuid */
      id: string;
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling: boolean | null;
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      monthly_rent: number | null;
      /** @example T-0001 */
      tenancy_id: string;
      /** @enum {string} */
      status: 'awaiting_terms' | 'upcoming' | 'active' | 'ended' | 'cancelled';
      /**
       * Format: uuid
       * @description The main tenant
       */
      tenant_id: string;
      tenant_name: string;
      /** @enum {string} */
      tenant_type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
    };
    RoomView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Room type
       * @enum {string}
       */
      room_type: 'MBR' | 'CMR' | 'STU' | 'Whole Unit';
      /** Room number */
      room_number: string;
      /**
       * Room condition
       * @enum {string}
       */
      room_condition: 'Excellent' | 'Good' | 'Fair' | 'Needs Repair';
      /** Original designation */
      room_original: string | null;
      /** Square feet */
      room_sqft: number | null;
      /** Description */
      room_description: string | null;
      /** Digital lock */
      digital_lock: boolean | null;
      /**
       * Bed type
       * @enum {string|null}
       */
      furniture_bed_type: 'Single' | 'Super Single' | 'Queen' | 'King' | 'Bunk' | null;
      /**
       * Last turnover date
       * Format: date
       */
      maintenance_last_turnover_date: string | null;
      /**
       * Last cleaning date
       * Format: date
       */
      maintenance_last_cleaning_date: string | null;
      /**
       * Last inspection date
       * Format: date
       */
      maintenance_last_inspection_date: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /** @example R-0001 */
      room_id: string;
      property: components['schemas']['PropertySummary'];
      /**
       * @description By its own tenancies alone
       * @enum {string}
       */
      occupancy: 'Occupied' | 'Reserved' | 'Vacant';
      /**
       * @description What the screens show. Letting a Whole Unit makes its rooms Occupied too
       * @enum {string}
       */
      occupancy_status: 'Occupied' | 'Reserved' | 'Vacant' | 'Unavailable';
      /** @description In the figures. A Whole Unit is not counted beside its rooms */
      is_counted: boolean;
      /** @description Current, else next */
      tenancy: components['schemas']['RoomTenancy'] | null;
      /** @description Likewise of the home's Whole Unit, or for a Whole Unit, of the home's rooms */
      blocking_tenancy: components['schemas']['RoomTenancy'] | null;
    };
    TenantEntry: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string | null;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /**
       * Contact
       * Format: uuid
       * @description Another way to name an existing contact
       */
      id?: string | null;
      /**
       * Relationship start
       * Format: date
       */
      relationship_start_date?: string | null;
      /**
       * Relationship end
       * Format: date
       */
      relationship_end_date?: string | null;
      /**
       * Tenant
       * Format: uuid
       */
      tenant_id?: string | null;
      /** Main tenant */
      main_tenant?: boolean | null;
    };
    TenancyTerms: {
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling?: boolean | null;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD, until its first rent change
       */
      monthly_rent: number;
      /**
       * Billing cycle
       * @description By calendar month, unless given
       * @enum {string|null}
       */
      billing_cycle?: 'calendar' | 'anniversary' | null;
      /**
       * Period start day
       * @description For anniversary billing, if not the start date's day, as after a change of room
       */
      period_start_day?: number | null;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /** Occupants */
      occupants_number?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Utility cap
       * @description In SGD
       */
      utility_cap?: number | null;
      /**
       * Minor repair cap
       * @description The most that the tenant pays of one repair
       */
      minor_repair_cap?: number | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Unfurnished' | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Renewal date
       * Format: date
       */
      renewal_date?: string | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       */
      deposit_paid_date?: string | null;
      /**
       * Refund amount
       * @description In SGD
       */
      deposit_refund_amount?: number | null;
      /**
       * Refund date
       * Format: date
       */
      deposit_refund_date?: string | null;
      /** Refund status */
      deposit_refund_status?: string | null;
      /** Refund notes */
      deposit_refund_notes?: string | null;
      /** Termination allowed */
      termination_allowed?: boolean | null;
      /** Notice days */
      termination_notice_days?: number | null;
      /**
       * Penalty amount
       * @description In SGD
       */
      termination_penalty_amount?: number | null;
      /** Penalty type */
      termination_penalty_type?: string | null;
      /**
       * Termination requested date
       * Format: date
       */
      termination_requested_date?: string | null;
      /**
       * Termination approved date
       * Format: date
       */
      termination_approved_date?: string | null;
      /** Termination notes */
      termination_notes?: string | null;
    };
    CreateRoom: {
      /**
       * Room type
       * @enum {string}
       */
      room_type: 'MBR' | 'CMR' | 'STU' | 'Whole Unit';
      /** Room number */
      room_number: string;
      /**
       * Room condition
       * @enum {string}
       */
      room_condition: 'Excellent' | 'Good' | 'Fair' | 'Needs Repair';
      /** Original designation */
      room_original?: string | null;
      /** Square feet */
      room_sqft?: number | null;
      /** Description */
      room_description?: string | null;
      /** Digital lock */
      digital_lock?: boolean | null;
      /**
       * Bed type
       * @enum {string|null}
       */
      furniture_bed_type?: 'Single' | 'Super Single' | 'Queen' | 'King' | 'Bunk' | null;
      /**
       * Last turnover date
       * Format: date
       */
      maintenance_last_turnover_date?: string | null;
      /**
       * Last cleaning date
       * Format: date
       */
      maintenance_last_cleaning_date?: string | null;
      /**
       * Last inspection date
       * Format: date
       */
      maintenance_last_inspection_date?: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /** Room is vacant */
      vacant?: boolean | null;
      /** Tenants */
      tenants?: components['schemas']['TenantEntry'][] | null;
      /** Lease */
      lease?: components['schemas']['TenancyTerms'] | null;
      /**
       * Upload
       * Format: uuid
       * @description A file from `POST /api/uploads`, to become its document
       */
      upload_id?: string | null;
    };
    CorrectRoom: {
      /**
       * Room type
       * @enum {string}
       */
      room_type?: 'MBR' | 'CMR' | 'STU' | 'Whole Unit';
      /** Room number */
      room_number?: string;
      /**
       * Room condition
       * @enum {string}
       */
      room_condition?: 'Excellent' | 'Good' | 'Fair' | 'Needs Repair';
      /** Original designation */
      room_original?: string | null;
      /** Square feet */
      room_sqft?: number | null;
      /** Description */
      room_description?: string | null;
      /** Digital lock */
      digital_lock?: boolean | null;
      /**
       * Bed type
       * @enum {string|null}
       */
      furniture_bed_type?: 'Single' | 'Super Single' | 'Queen' | 'King' | 'Bunk' | null;
      /**
       * Last turnover date
       * Format: date
       */
      maintenance_last_turnover_date?: string | null;
      /**
       * Last cleaning date
       * Format: date
       */
      maintenance_last_cleaning_date?: string | null;
      /**
       * Last inspection date
       * Format: date
       */
      maintenance_last_inspection_date?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CorrectTenancy: {
      /**
       * Start date
       * Format: date
       */
      start_date?: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling?: boolean | null;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD, until its first rent change
       */
      monthly_rent?: number | null;
      /**
       * Billing cycle
       * @description By calendar month, unless given
       * @enum {string|null}
       */
      billing_cycle?: 'calendar' | 'anniversary' | null;
      /**
       * Period start day
       * @description For anniversary billing, if not the start date's day, as after a change of room
       */
      period_start_day?: number | null;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /** Occupants */
      occupants_number?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Utility cap
       * @description In SGD
       */
      utility_cap?: number | null;
      /**
       * Minor repair cap
       * @description The most that the tenant pays of one repair
       */
      minor_repair_cap?: number | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Unfurnished' | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Renewal date
       * Format: date
       */
      renewal_date?: string | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       */
      deposit_paid_date?: string | null;
      /**
       * Refund amount
       * @description In SGD
       */
      deposit_refund_amount?: number | null;
      /**
       * Refund date
       * Format: date
       */
      deposit_refund_date?: string | null;
      /** Refund status */
      deposit_refund_status?: string | null;
      /** Refund notes */
      deposit_refund_notes?: string | null;
      /** Termination allowed */
      termination_allowed?: boolean | null;
      /** Notice days */
      termination_notice_days?: number | null;
      /**
       * Penalty amount
       * @description In SGD
       */
      termination_penalty_amount?: number | null;
      /** Penalty type */
      termination_penalty_type?: string | null;
      /**
       * Termination requested date
       * Format: date
       */
      termination_requested_date?: string | null;
      /**
       * Termination approved date
       * Format: date
       */
      termination_approved_date?: string | null;
      /** Termination notes */
      termination_notes?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Tenants
       * @description Replaces the list
       */
      tenants?: components['schemas']['TenantEntry'][] | null;
      /**
       * Excess deposit
       * @description When a deposit that is already held is lowered. A correction, unless given
       * @enum {string|null}
       */
      excess_deposit?: 'correction' | 'owed_back' | null;
    };
    RoomSummary: {
      /** Format: uuid */
      id: string;
      /**
       * Room type
       * @enum {string}
       */
      room_type: 'MBR' | 'CMR' | 'STU' | 'Whole Unit';
      /** Room number */
      room_number: string;
      /** @example R-0001 */
      room_id: string;
    };
    Occupant: {
      /** Format: uuid */
      id: string;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Company name */
      company_name: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /** @example C-0001 */
      contact_id: string;
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** Format: date */
      relationship_start_date: string | null;
      /** Format: date */
      relationship_end_date: string | null;
      /**
       * @description By the tenant's own dates. Cancelled also where they miss the tenancy
       * @enum {string}
       */
      stay_status: 'awaiting_terms' | 'upcoming' | 'active' | 'ended' | 'cancelled';
      /**
       * Format: date
       * @description The tenant's first day in this tenancy
       */
      stay_start_date: string;
      /**
       * Format: date
       * @description Their last day
       */
      stay_end_date: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number: string | null;
      /** Street address */
      personal_street_address: string | null;
      /** Floor */
      personal_floor_number: string | null;
      /** Unit */
      personal_unit_number: string | null;
      /** Postal code */
      personal_postal_code: string | null;
      /** Format: uuid */
      tenant_id: string;
      main_tenant: boolean;
    };
    TenancyView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling: boolean | null;
      /** Term (months) */
      term: number | null;
      /**
       * Monthly rent
       * @description In SGD, until its first rent change
       */
      monthly_rent: number | null;
      /**
       * Billing cycle
       * @description By calendar month, unless given
       * @enum {string|null}
       */
      billing_cycle: 'calendar' | 'anniversary' | null;
      /**
       * Period start day
       * @description For anniversary billing, if not the start date's day, as after a change of room
       */
      period_start_day: number | null;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from: string | null;
      /** Payment day */
      payment_day: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /** Occupants */
      occupants_number: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Utility cap
       * @description In SGD
       */
      utility_cap: number | null;
      /**
       * Minor repair cap
       * @description The most that the tenant pays of one repair
       */
      minor_repair_cap: number | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status: 'Fully Furnished' | 'Partially Furnished' | 'Unfurnished' | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months: number | null;
      /**
       * Renewal date
       * Format: date
       */
      renewal_date: string | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit: number | null;
      /** Deposit months */
      deposit_months: number | null;
      /**
       * Deposit paid date
       * Format: date
       */
      deposit_paid_date: string | null;
      /**
       * Refund amount
       * @description In SGD
       */
      deposit_refund_amount: number | null;
      /**
       * Refund date
       * Format: date
       */
      deposit_refund_date: string | null;
      /** Refund status */
      deposit_refund_status: string | null;
      /** Refund notes */
      deposit_refund_notes: string | null;
      /** Termination allowed */
      termination_allowed: boolean | null;
      /** Notice days */
      termination_notice_days: number | null;
      /**
       * Penalty amount
       * @description In SGD
       */
      termination_penalty_amount: number | null;
      /** Penalty type */
      termination_penalty_type: string | null;
      /**
       * Termination requested date
       * Format: date
       */
      termination_requested_date: string | null;
      /**
       * Termination approved date
       * Format: date
       */
      termination_approved_date: string | null;
      /** Termination notes */
      termination_notes: string | null;
      /** @example T-0001 */
      tenancy_id: string;
      /** @description The same as tenancy_id */
      lease_id: string;
      /** @enum {string} */
      status: 'awaiting_terms' | 'upcoming' | 'active' | 'ended' | 'cancelled';
      /** Format: uuid */
      room_id: string;
      room: components['schemas']['RoomSummary'];
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      tenants: components['schemas']['Occupant'][];
      /** @example RL00012N */
      payment_reference: string;
      /** @description Owed, in SGD. Negative when in credit */
      balance: number;
      /** @description What has been paid of the deposit */
      deposit_held: number;
      /** @description The balance together with its renewals and changes of room */
      account_balance: number;
      /** @description The deposit and refund fields follow from the books */
      money_posted: boolean;
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      current_rent: number | null;
      /**
       * Rent changes
       * @description Earliest first
       */
      rent_changes: components['schemas']['RentChangeView'][];
      /**
       * @description Null without an end date
       * @enum {string|null}
       */
      renewal_state: 'not_asked' | 'offered' | 'accepted' | 'leaving' | null;
      /** @description For a renewal, in SGD */
      offered_rent: number | null;
      /** Format: date */
      move_out_date: string | null;
      /** Format: date */
      cancelled_on: string | null;
      cancellation_reason: string | null;
      /**
       * Format: uuid
       * @description The one before
       */
      renews_id: string | null;
      /**
       * Format: uuid
       * @description The one after
       */
      renewed_as_id: string | null;
    };
    LetRoom: {
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling?: boolean | null;
      /** Term (months) */
      term?: number | null;
      /**
       * Monthly rent
       * @description In SGD, until its first rent change
       */
      monthly_rent: number;
      /**
       * Billing cycle
       * @description By calendar month, unless given
       * @enum {string|null}
       */
      billing_cycle?: 'calendar' | 'anniversary' | null;
      /**
       * Period start day
       * @description For anniversary billing, if not the start date's day, as after a change of room
       */
      period_start_day?: number | null;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
      /** Payment day */
      payment_day?: number | null;
      /**
       * Payment method
       * @enum {string|null}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque' | null;
      /** Occupants */
      occupants_number?: number | null;
      /**
       * Utilities included
       * @enum {string|null}
       */
      utilities_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Utility cap
       * @description In SGD
       */
      utility_cap?: number | null;
      /**
       * Minor repair cap
       * @description The most that the tenant pays of one repair
       */
      minor_repair_cap?: number | null;
      /**
       * Furniture included
       * @enum {string|null}
       */
      furniture_included?: 'Yes' | 'No' | 'Partial' | null;
      /**
       * Furnishing status
       * @enum {string|null}
       */
      furnishing_status?: 'Fully Furnished' | 'Partially Furnished' | 'Unfurnished' | null;
      /**
       * Renewal option
       * @enum {string|null}
       */
      renewal_option?: 'Yes' | 'No' | null;
      /** Renewal months */
      renewal_months?: number | null;
      /**
       * Renewal date
       * Format: date
       */
      renewal_date?: string | null;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit?: number | null;
      /** Deposit months */
      deposit_months?: number | null;
      /**
       * Deposit paid date
       * Format: date
       */
      deposit_paid_date?: string | null;
      /**
       * Refund amount
       * @description In SGD
       */
      deposit_refund_amount?: number | null;
      /**
       * Refund date
       * Format: date
       */
      deposit_refund_date?: string | null;
      /** Refund status */
      deposit_refund_status?: string | null;
      /** Refund notes */
      deposit_refund_notes?: string | null;
      /** Termination allowed */
      termination_allowed?: boolean | null;
      /** Notice days */
      termination_notice_days?: number | null;
      /**
       * Penalty amount
       * @description In SGD
       */
      termination_penalty_amount?: number | null;
      /** Penalty type */
      termination_penalty_type?: string | null;
      /**
       * Termination requested date
       * Format: date
       */
      termination_requested_date?: string | null;
      /**
       * Termination approved date
       * Format: date
       */
      termination_approved_date?: string | null;
      /** Termination notes */
      termination_notes?: string | null;
      /**
       * Room
       * Format: uuid
       */
      room_id: string;
      /** Tenants */
      tenants: components['schemas']['TenantEntry'][];
    };
    ChangeTenancyRent: {
      /**
       * From
       * Format: date
       * @description The first day at that rent
       */
      from: string;
      /**
       * Monthly rent
       * @description In SGD. Zero is rent-free
       */
      monthly_rent: number;
      /**
       * Until
       * Format: date
       * @description Its last day, if the earlier rent then returns
       */
      until?: string | null;
    };
    WithdrawTenancyRentChange: {
      /**
       * From
       * Format: date
       * @description The first day at that rent
       */
      from: string;
    };
    SetRenewalState: {
      /**
       * Renewal state
       * @enum {string}
       */
      renewal_state: 'not_asked' | 'offered' | 'accepted' | 'leaving';
      /**
       * Offered rent
       * @description In SGD. As before, unless given
       */
      offered_rent?: number | null;
    };
    RenewTenancy: {
      /**
       * End date
       * Format: date
       */
      end_date?: string | null;
      /**
       * Rolling
       * @description In place of an end date
       */
      rolling?: boolean | null;
      /**
       * Monthly rent
       * @description In SGD
       */
      monthly_rent: number;
      /**
       * Security deposit
       * @description As before, unless given
       */
      security_deposit?: number | null;
      /**
       * Billing cycle
       * @description As before, unless given
       * @enum {string|null}
       */
      billing_cycle?: 'calendar' | 'anniversary' | null;
    };
    ChangeRoom: {
      /**
       * Room
       * Format: uuid
       */
      room_id: string;
      /**
       * Move date
       * Format: date
       * @description The first day in the new room
       */
      move_date: string;
      /**
       * End date
       * Format: date
       * @description As before, unless given
       */
      end_date?: string | null;
      /**
       * Monthly rent
       * @description As before, unless given
       */
      monthly_rent?: number | null;
      /**
       * Security deposit
       * @description As before, unless given
       */
      security_deposit?: number | null;
    };
    GiveNotice: {
      /**
       * Move-out date
       * Format: date
       * @description The last day to pay for
       */
      move_out_date: string;
      /**
       * Notice date
       * Format: date
       * @description Today, unless given
       */
      notice_date?: string | null;
    };
    EndTenancy: {
      /**
       * Move-out date
       * Format: date
       * @description The last day to pay for
       */
      move_out_date: string;
    };
    CancelTenancy: {
      /** Reason */
      reason: string;
    };
    UndoTenancyStep: {
      /**
       * Step
       * @description A renewal or a change of room is undone on the tenancy that it opened. That one is cancelled, and the answer is the earlier one
       * @enum {string}
       */
      step: 'notice' | 'move_out' | 'renewal' | 'room_change' | 'cancellation';
    };
    TenantRoom: {
      /**
       * @description By the tenant's own dates. Cancelled also where they miss the tenancy
       * @enum {string}
       */
      stay_status: 'awaiting_terms' | 'upcoming' | 'active' | 'ended' | 'cancelled';
      /**
       * Format: date
       * @description The tenant's first day in this tenancy
       */
      stay_start_date: string;
      /**
       * Format: date
       * @description Their last day
       */
      stay_end_date: string | null;
      /** Format: uuid */
      id: string;
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string | null;
      /**
       * Rolling
       * @description It has no end date until notice is given
       */
      rolling: boolean | null;
      /** @example T-0001 */
      tenancy_id: string;
      /** @enum {string} */
      status: 'awaiting_terms' | 'upcoming' | 'active' | 'ended' | 'cancelled';
      room: components['schemas']['RoomSummary'];
      property: components['schemas']['PropertySummary'];
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      monthly_rent: number | null;
      main_tenant: boolean;
    };
    TenantView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Alternate email
       * Format: email
       */
      alternate_email: string | null;
      /** Alternate phone code */
      alternate_phone_code: string | null;
      /** Alternate phone */
      alternate_phone: string | null;
      /** Relationship */
      alternate_relationship: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number: string | null;
      /** Day of birth */
      contact_birth_day: number | null;
      /** Month of birth */
      contact_birth_month: number | null;
      /** Year of birth */
      contact_birth_year: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Street address */
      personal_street_address: string | null;
      /** Floor */
      personal_floor_number: string | null;
      /** Unit */
      personal_unit_number: string | null;
      /** Postal code */
      personal_postal_code: string | null;
      /** Alternate contacts */
      alternate_contacts: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name: string | null;
      /** Account number */
      banking_account_number: string | null;
      /** Account name */
      banking_account_name: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic: string | null;
      /** Billing street address */
      billing_street_address: string | null;
      /** Billing floor */
      billing_floor_number: string | null;
      /** Billing unit */
      billing_unit_number: string | null;
      /** Billing postal code */
      billing_postal_code: string | null;
      /** Billing city */
      billing_city: string | null;
      /** Billing country */
      billing_country: string | null;
      /** Company name */
      company_name: string | null;
      /** Company registration */
      company_registration: string | null;
      /** Industry */
      company_industry: string | null;
      /** Position */
      company_position: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /**
       * Status
       * @enum {string}
       */
      system_status: 'active' | 'inactive';
      /** @example C-0001 */
      contact_id: string;
      /** @enum {string} */
      contact_type: 'Landlord' | 'Tenant' | 'Property Agent' | 'Vendor' | 'Other';
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** @description Their details are gone for good */
      erased: boolean;
      /** Gender */
      personal_gender: string | null;
      /** Nationality */
      personal_nationality: string | null;
      /** Employment status */
      employment_status: string | null;
      /** Employer first name */
      employer_first_name: string | null;
      /** Employer last name */
      employer_last_name: string | null;
      /**
       * Employer email
       * Format: email
       */
      employer_email: string | null;
      /** Employer phone code */
      employer_phone_code: string | null;
      /** Employer phone */
      employer_phone: string | null;
      /**
       * Student pass expiry
       * Format: date
       */
      student_pass_expiry_date: string | null;
      /** School name */
      student_school_name: string | null;
      /** School term */
      student_school_term: string | null;
      /**
       * School email
       * Format: email
       */
      student_school_email: string | null;
      /** Visa type */
      visa_type: string | null;
      /** Visa number */
      visa_number: string | null;
      /**
       * Visa expiry
       * Format: date
       */
      visa_expiry_date: string | null;
      /** Visa verified */
      visa_verified: boolean | null;
      /** Credit check status */
      credit_check_status: string | null;
      /**
       * Credit check date
       * Format: date
       */
      credit_check_date: string | null;
      /** Credit check notes */
      credit_check_notes: string | null;
      /** Background check status */
      background_check_status: string | null;
      /**
       * Background check date
       * Format: date
       */
      background_check_date: string | null;
      /** Background check notes */
      background_check_notes: string | null;
      /** Approved by */
      approved_by: string | null;
      /**
       * Approval date
       * Format: date
       */
      approved_date: string | null;
      /** Rejection reason */
      rejection_reason: string | null;
      /** Screening notes */
      screening_notes: string | null;
      /** @description Latest first */
      rooms: components['schemas']['TenantRoom'][];
    };
    CreateTenant: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string}
       */
      contact_title: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof';
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string}
       */
      contact_id_type: 'NRIC' | 'FIN' | 'Passport' | 'UEN';
      /** ID number */
      contact_id_number: string;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone: string;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /** Gender */
      personal_gender?: string | null;
      /** Nationality */
      personal_nationality?: string | null;
      /** Employment status */
      employment_status?: string | null;
      /** Employer first name */
      employer_first_name?: string | null;
      /** Employer last name */
      employer_last_name?: string | null;
      /**
       * Employer email
       * Format: email
       */
      employer_email?: string | null;
      /** Employer phone code */
      employer_phone_code?: string | null;
      /** Employer phone */
      employer_phone?: string | null;
      /**
       * Student pass expiry
       * Format: date
       */
      student_pass_expiry_date?: string | null;
      /** School name */
      student_school_name?: string | null;
      /** School term */
      student_school_term?: string | null;
      /**
       * School email
       * Format: email
       */
      student_school_email?: string | null;
      /** Visa type */
      visa_type?: string | null;
      /** Visa number */
      visa_number?: string | null;
      /**
       * Visa expiry
       * Format: date
       */
      visa_expiry_date?: string | null;
      /** Visa verified */
      visa_verified?: boolean | null;
      /** Credit check status */
      credit_check_status?: string | null;
      /**
       * Credit check date
       * Format: date
       */
      credit_check_date?: string | null;
      /** Credit check notes */
      credit_check_notes?: string | null;
      /** Background check status */
      background_check_status?: string | null;
      /**
       * Background check date
       * Format: date
       */
      background_check_date?: string | null;
      /** Background check notes */
      background_check_notes?: string | null;
      /** Approved by */
      approved_by?: string | null;
      /**
       * Approval date
       * Format: date
       */
      approved_date?: string | null;
      /** Rejection reason */
      rejection_reason?: string | null;
      /** Screening notes */
      screening_notes?: string | null;
      /** Rooms */
      room_ids?: string[] | null;
      /** No room yet */
      applicant?: boolean | null;
    };
    CorrectTenant: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /** Gender */
      personal_gender?: string | null;
      /** Nationality */
      personal_nationality?: string | null;
      /** Employment status */
      employment_status?: string | null;
      /** Employer first name */
      employer_first_name?: string | null;
      /** Employer last name */
      employer_last_name?: string | null;
      /**
       * Employer email
       * Format: email
       */
      employer_email?: string | null;
      /** Employer phone code */
      employer_phone_code?: string | null;
      /** Employer phone */
      employer_phone?: string | null;
      /**
       * Student pass expiry
       * Format: date
       */
      student_pass_expiry_date?: string | null;
      /** School name */
      student_school_name?: string | null;
      /** School term */
      student_school_term?: string | null;
      /**
       * School email
       * Format: email
       */
      student_school_email?: string | null;
      /** Visa type */
      visa_type?: string | null;
      /** Visa number */
      visa_number?: string | null;
      /**
       * Visa expiry
       * Format: date
       */
      visa_expiry_date?: string | null;
      /** Visa verified */
      visa_verified?: boolean | null;
      /** Credit check status */
      credit_check_status?: string | null;
      /**
       * Credit check date
       * Format: date
       */
      credit_check_date?: string | null;
      /** Credit check notes */
      credit_check_notes?: string | null;
      /** Background check status */
      background_check_status?: string | null;
      /**
       * Background check date
       * Format: date
       */
      background_check_date?: string | null;
      /** Background check notes */
      background_check_notes?: string | null;
      /** Approved by */
      approved_by?: string | null;
      /**
       * Approval date
       * Format: date
       */
      approved_date?: string | null;
      /** Rejection reason */
      rejection_reason?: string | null;
      /** Screening notes */
      screening_notes?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Rooms
       * @description Further rooms to assign. A tenant leaves through the tenancy
       */
      room_ids?: string[] | null;
    };
    Booking: {
      /**
       * Format: uuid
       * @description The tenancy's
       */
      id: string;
      /** @example T-0001 */
      tenancy_id: string;
      tenant_name: string | null;
      /** Format: date */
      start_date: string;
      /**
       * Format: date
       * @description Null while it is rolling, or waits for its terms
       */
      end_date: string | null;
      /** @description It is let until notice is given */
      rolling: boolean;
      /**
       * Current rent
       * @description In SGD: the rent today, or on its first or last day if today is outside it
       */
      current_rent: number | null;
      /** @description It is renewed, or the tenants have given notice or left */
      is_decided: boolean;
      /** @description False for the home's Whole Unit, or for a room of a Whole Unit */
      is_own: boolean;
    };
    UnleasedPeriod: {
      /**
       * Format: date
       * @description Null for the days before its first lease
       */
      start_date: string | null;
      /**
       * Format: date
       * @description Null for the days after its last lease
       */
      end_date: string | null;
    };
    VacancyView: {
      /** Format: uuid */
      id: string;
      /**
       * Room type
       * @enum {string}
       */
      room_type: 'MBR' | 'CMR' | 'STU' | 'Whole Unit';
      /** Room number */
      room_number: string;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /** @example R-0001 */
      room_id: string;
      property: components['schemas']['PropertySummary'];
      /**
       * @description What the screens show. Letting a Whole Unit makes its rooms Occupied too
       * @enum {string}
       */
      occupancy_status: 'Occupied' | 'Reserved' | 'Vacant' | 'Unavailable';
      /** @description In the figures. A Whole Unit is not counted beside its rooms */
      is_counted: boolean;
      /**
       * @description As occupancy_status, but Unavailable while a Whole Unit covers it
       * @enum {string}
       */
      availability: 'Occupied' | 'Reserved' | 'Vacant' | 'Unavailable';
      /**
       * Format: date
       * @description The first leased day after its last booking, if there is one
       */
      free_from: string | null;
      /**
       * Format: date
       * @description The last day of the property's last lease
       */
      leased_until: string | null;
      /** @description Null unless it is empty today */
      days_vacant: number | null;
      /**
       * @description Of its own tenancy that runs today, if that has an end date
       * @enum {string|null}
       */
      renewal_state: 'not_asked' | 'offered' | 'accepted' | 'leaving' | null;
      /** @description For that tenancy's renewal, in SGD */
      offered_rent: number | null;
      /** @description Of the last 92 days and later, earliest first */
      bookings: components['schemas']['Booking'][];
      /** @description Earliest first */
      unleased: components['schemas']['UnleasedPeriod'][];
    };
    ContactView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Alternate email
       * Format: email
       */
      alternate_email: string | null;
      /** Alternate phone code */
      alternate_phone_code: string | null;
      /** Alternate phone */
      alternate_phone: string | null;
      /** Relationship */
      alternate_relationship: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number: string | null;
      /** Day of birth */
      contact_birth_day: number | null;
      /** Month of birth */
      contact_birth_month: number | null;
      /** Year of birth */
      contact_birth_year: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Street address */
      personal_street_address: string | null;
      /** Floor */
      personal_floor_number: string | null;
      /** Unit */
      personal_unit_number: string | null;
      /** Postal code */
      personal_postal_code: string | null;
      /** Alternate contacts */
      alternate_contacts: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name: string | null;
      /** Account number */
      banking_account_number: string | null;
      /** Account name */
      banking_account_name: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic: string | null;
      /** Billing street address */
      billing_street_address: string | null;
      /** Billing floor */
      billing_floor_number: string | null;
      /** Billing unit */
      billing_unit_number: string | null;
      /** Billing postal code */
      billing_postal_code: string | null;
      /** Billing city */
      billing_city: string | null;
      /** Billing country */
      billing_country: string | null;
      /** Company name */
      company_name: string | null;
      /** Company registration */
      company_registration: string | null;
      /** Industry */
      company_industry: string | null;
      /** Position */
      company_position: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /**
       * Status
       * @enum {string}
       */
      system_status: 'active' | 'inactive';
      /** @example C-0001 */
      contact_id: string;
      /** @enum {string} */
      contact_type: 'Landlord' | 'Tenant' | 'Property Agent' | 'Vendor' | 'Other';
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** @description Their details are gone for good */
      erased: boolean;
    };
    CreateAgent: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
    };
    CorrectContact: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name?: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateVendor: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
    };
    CreateOtherContact: {
      /**
       * Alternate email
       * Format: email
       */
      alternate_email?: string | null;
      /** Alternate phone code */
      alternate_phone_code?: string | null;
      /** Alternate phone */
      alternate_phone?: string | null;
      /** Relationship */
      alternate_relationship?: string | null;
      /**
       * Title
       * @enum {string|null}
       */
      contact_title?: 'Mr' | 'Ms' | 'Mrs' | 'Dr' | 'Prof' | null;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name?: string | null;
      /**
       * ID type
       * @enum {string|null}
       */
      contact_id_type?: 'NRIC' | 'FIN' | 'Passport' | 'UEN' | null;
      /** ID number */
      contact_id_number?: string | null;
      /** Day of birth */
      contact_birth_day?: number | null;
      /** Month of birth */
      contact_birth_month?: number | null;
      /** Year of birth */
      contact_birth_year?: number | null;
      /**
       * Email
       * Format: email
       */
      personal_email?: string | null;
      /** Phone code */
      personal_phone_code?: string | null;
      /** Phone */
      personal_phone?: string | null;
      /** Street address */
      personal_street_address?: string | null;
      /** Floor */
      personal_floor_number?: string | null;
      /** Unit */
      personal_unit_number?: string | null;
      /** Postal code */
      personal_postal_code?: string | null;
      /** Alternate contacts */
      alternate_contacts?: components['schemas']['AlternateContact'][] | null;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account name */
      banking_account_name?: string | null;
      /**
       * Bank code (BIC)
       * @description For payment files. DBS, POSB, OCBC and UOB need none
       */
      banking_bic?: string | null;
      /** Billing street address */
      billing_street_address?: string | null;
      /** Billing floor */
      billing_floor_number?: string | null;
      /** Billing unit */
      billing_unit_number?: string | null;
      /** Billing postal code */
      billing_postal_code?: string | null;
      /** Billing city */
      billing_city?: string | null;
      /** Billing country */
      billing_country?: string | null;
      /** Company name */
      company_name?: string | null;
      /** Company registration */
      company_registration?: string | null;
      /** Industry */
      company_industry?: string | null;
      /** Position */
      company_position?: string | null;
      /** Agency name */
      company_agency_name?: string | null;
      /**
       * Status
       * @default active
       * @enum {string}
       */
      system_status?: 'active' | 'inactive';
    };
    DocumentLink: {
      /** @enum {string} */
      entity_type:
        | 'property'
        | 'property-lease'
        | 'room'
        | 'tenancy'
        | 'contact'
        | 'rent-run'
        | 'invoice'
        | 'receipt'
        | 'adjustment'
        | 'settlement'
        | 'bill'
        | 'payment'
        | 'payment-batch'
        | 'commission'
        | 'recurring-bill'
        | 'charge'
        | 'hand-back'
        | 'landlord-receipt'
        | 'ticket'
        | 'work-order'
        | 'service'
        | 'task'
        | 'bank-line'
        | 'bank-rule'
        | 'statement-balance'
        | 'bank-account'
        | 'late-fee'
        | 'added-account'
        | 'xero-code'
        | 'month-closing'
        | 'staff'
        | 'api-key';
      /** Format: uuid */
      entity_id: string;
      /** @enum {string} */
      relationship_type: 'primary' | 'supporting';
      /** @example landlords */
      resource: string;
      /** @example C-0001 */
      display_id: string;
      label: string;
      /** @description Its parents */
      context: string | null;
    };
    DocumentView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Title */
      document_title: string;
      /**
       * Document type
       * @enum {string}
       */
      document_type:
        | 'Landlord LOI'
        | 'Landlord COS'
        | 'Landlord TA'
        | 'Landlord Agreement'
        | 'Tenant LOI'
        | 'Tenant TA'
        | 'ID Document'
        | 'Invoice'
        | 'Photo'
        | 'Stamp Certificate'
        | 'Inspection Report'
        | 'Other';
      /**
       * Signing status
       * @enum {string}
       */
      signing_status:
        'draft' | 'pending_signature' | 'signed' | 'expired' | 'cancelled' | 'not_applicable';
      /**
       * Photo stage
       * @description Whether a Photo is from before or after the work
       * @enum {string|null}
       */
      photo_stage: 'before' | 'after' | null;
      /** @example D-0001 */
      document_id: string;
      /** @description Landlord or Tenant, by its type */
      document_category: string | null;
      next_signing_statuses: (
        'draft' | 'pending_signature' | 'signed' | 'expired' | 'cancelled' | 'not_applicable'
      )[];
      /** @enum {string} */
      processing_status: 'pending' | 'ready' | 'rejected';
      /** @description Why the file was rejected */
      rejection_reason: string | null;
      file_name: string;
      /** @enum {string} */
      file_type: 'pdf' | 'doc' | 'docx' | 'jpg' | 'jpeg' | 'png';
      /** @description Bytes */
      file_size: number;
      /** @description Set once it is ready */
      bucket: string | null;
      /** @description Its name in the bucket */
      file_path: string | null;
      /** @description SHA-256 in hexadecimal, set once it is ready */
      checksum: string | null;
      /** @description A member of staff */
      uploaded_by: string | null;
      /** @enum {string} */
      system_status: 'active' | 'deleted';
      links: components['schemas']['DocumentLink'][];
    };
    CorrectDocument: {
      /** Title */
      document_title?: string;
      /**
       * Document type
       * @enum {string}
       */
      document_type?:
        | 'Landlord LOI'
        | 'Landlord COS'
        | 'Landlord TA'
        | 'Landlord Agreement'
        | 'Tenant LOI'
        | 'Tenant TA'
        | 'ID Document'
        | 'Invoice'
        | 'Photo'
        | 'Stamp Certificate'
        | 'Inspection Report'
        | 'Other';
      /**
       * Signing status
       * @enum {string}
       */
      signing_status?:
        'draft' | 'pending_signature' | 'signed' | 'expired' | 'cancelled' | 'not_applicable';
      /**
       * Photo stage
       * @description Whether a Photo is from before or after the work
       * @enum {string|null}
       */
      photo_stage?: 'before' | 'after' | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    UploadDocument: {
      /**
       * Title
       * @description The file's name unless given
       */
      document_title?: string | null;
      /**
       * Document type
       * @enum {string}
       */
      document_type:
        | 'Landlord LOI'
        | 'Landlord COS'
        | 'Landlord TA'
        | 'Landlord Agreement'
        | 'Tenant LOI'
        | 'Tenant TA'
        | 'ID Document'
        | 'Invoice'
        | 'Photo'
        | 'Stamp Certificate'
        | 'Inspection Report'
        | 'Other';
      /**
       * Signing status
       * @default draft
       * @enum {string}
       */
      signing_status?:
        'draft' | 'pending_signature' | 'signed' | 'expired' | 'cancelled' | 'not_applicable';
      /**
       * Photo stage
       * @description Whether a Photo is from before or after the work
       * @enum {string|null}
       */
      photo_stage?: 'before' | 'after' | null;
      /**
       * Entity type
       * @enum {string}
       */
      entity_type:
        | 'property'
        | 'properties'
        | 'property-lease'
        | 'property_lease'
        | 'lease'
        | 'property-leases'
        | 'property_leases'
        | 'room'
        | 'rooms'
        | 'tenancy'
        | 'tenancies'
        | 'landlord'
        | 'landlords'
        | 'tenant'
        | 'tenants'
        | 'agent'
        | 'agents'
        | 'vendor'
        | 'vendors'
        | 'contact'
        | 'others'
        | 'contacts'
        | 'rent-run'
        | 'rent_run'
        | 'rent-runs'
        | 'rent_runs'
        | 'invoice'
        | 'invoices'
        | 'receipt'
        | 'receipts'
        | 'adjustment'
        | 'adjustments'
        | 'settlement'
        | 'settlements'
        | 'bill'
        | 'bills'
        | 'payment'
        | 'payments'
        | 'payment-batch'
        | 'payment_batch'
        | 'payment-batches'
        | 'payment_batches'
        | 'commission'
        | 'commissions'
        | 'recurring-bill'
        | 'recurring_bill'
        | 'recurring-bills'
        | 'recurring_bills'
        | 'charge'
        | 'charges'
        | 'hand-back'
        | 'hand_back'
        | 'hand-backs'
        | 'hand_backs'
        | 'landlord-receipt'
        | 'landlord_receipt'
        | 'landlord-receipts'
        | 'landlord_receipts'
        | 'ticket'
        | 'tickets'
        | 'work-order'
        | 'work_order'
        | 'maintenance'
        | 'service'
        | 'services'
        | 'task'
        | 'tasks'
        | 'bank-line'
        | 'bank_line'
        | 'bank-lines'
        | 'bank_lines'
        | 'bank-rule'
        | 'bank_rule'
        | 'bank-rules'
        | 'bank_rules'
        | 'statement-balance'
        | 'statement_balance'
        | 'statement-balances'
        | 'statement_balances'
        | 'bank-account'
        | 'bank_account'
        | 'bank-accounts'
        | 'bank_accounts'
        | 'late-fee'
        | 'late_fee'
        | 'late-fees'
        | 'late_fees'
        | 'added-account'
        | 'added_account'
        | 'ledger-account'
        | 'ledger_account'
        | 'added-accounts'
        | 'added_accounts'
        | 'xero-code'
        | 'xero_code'
        | 'built-in-account'
        | 'built_in_account'
        | 'xero-codes'
        | 'xero_codes'
        | 'month-closing'
        | 'month_closing'
        | 'month'
        | 'month-closings'
        | 'month_closings'
        | 'staff'
        | 'staff-member'
        | 'staff_member'
        | 'api-key'
        | 'api_key'
        | 'api-keys'
        | 'api_keys';
      /**
       * Entity
       * Format: uuid
       */
      entity_id: string;
      /** Format: binary */
      file: string;
    };
    ContentLink: {
      /** @description Downloads the file */
      url: string;
      /** @description Shows it in the browser */
      preview_url: string;
      /** Format: date-time */
      expires_at: string;
    };
    UploadForm: {
      /** Format: binary */
      file: string;
    };
    StagedUpload: {
      /**
       * Format: uuid
       * @description The `upload_id` of a create
       */
      id: string;
      file_name: string;
      /** @enum {string} */
      file_type: 'pdf' | 'doc' | 'docx' | 'jpg' | 'jpeg' | 'png';
      file_size: number;
      /** @description SHA-256 in hexadecimal */
      checksum: string;
      /** Format: date-time */
      expires_at: string;
    };
    TenancySummary: {
      /** Format: uuid */
      id: string;
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       */
      end_date: string | null;
      /** @example T-0001 */
      tenancy_id: string;
      payment_reference: string;
      room: components['schemas']['RoomSummary'];
      /** @description The main tenant */
      tenant: components['schemas']['ContactSummary'] | null;
    };
    PassedOver: {
      /** @enum {string} */
      resource: 'tenancies' | 'property-leases';
      /** Format: uuid */
      id: string;
      /** @example T-0001 */
      reference: string;
      /** @example Marina Court, CMR01 */
      place: string;
      months: number;
    };
    RentRunView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Month
       * @description The last month to bill
       * @example 2026-03
       */
      month: string;
      /**
       * Tenancy
       * Format: uuid
       * @description Bills this tenancy alone, and no lease
       */
      tenancy_id: string | null;
      /** @description Of tenants' invoices */
      count: number;
      /** @description Of tenants' invoices */
      total: number;
      /** @description Of landlords' bills */
      bill_count: number;
      /** @description Of landlords' bills */
      bill_total: number;
      /** @example RUN-0001 */
      run_number: string;
      tenancy: components['schemas']['TenancySummary'] | null;
      /** @description False while it goes on, and for one that was cut off */
      finished: boolean;
      /**
       * @description A void that was cut off leaves it `voiding`
       * @enum {string}
       */
      status: 'unfinished' | 'finished' | 'voiding' | 'void';
      /** @description The schedule in the settings started it */
      automatic: boolean;
      /** @description How many of the invoices and bills count in a later month, as their own is closed */
      late_count: number;
      passed_over: components['schemas']['PassedOver'][];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
    };
    PlannedItem: {
      /** @example Marina Court, CMR01 */
      place: string;
      name: string | null;
      /** @example 2026-03 */
      month: string;
      description: string;
      /** Format: date */
      due_date: string;
      /** @description In SGD */
      amount: number;
    };
    PlannedBill: {
      /** @example Marina Court, CMR01 */
      place: string;
      name: string | null;
      /** @example 2026-03 */
      month: string;
      description: string;
      /** Format: date */
      due_date: string;
      /** @description In SGD */
      amount: number;
      /** @description What overpayments and landlords' shares of repairs pay of it */
      set_off: number;
    };
    RunPreview: {
      /** @description Of tenants' invoices */
      count: number;
      /** @description Of tenants' invoices */
      total: number;
      /** @description Of landlords' bills */
      bill_count: number;
      /** @description Of landlords' bills */
      bill_total: number;
      /** @example 2026-03 */
      month: string;
      /** @description How many of the invoices are for earlier months */
      earlier_count: number;
      /** @description How many of the invoices and bills count in a later month, as their own is closed */
      late_count: number;
      invoices: components['schemas']['PlannedItem'][];
      bills: components['schemas']['PlannedBill'][];
      passed_over: components['schemas']['PassedOver'][];
      /** @description What was overpaid on earlier bills, and is set against these or other open ones */
      set_off_total: number;
      /** @description The landlords' shares of repairs that are set against these or other open bills */
      landlord_share_total: number;
    };
    RunRent: {
      /**
       * Month
       * @description The last month to bill
       * @example 2026-03
       */
      month: string;
      /**
       * Tenancy
       * Format: uuid
       * @description Bills this tenancy alone, and no lease
       */
      tenancy_id?: string | null;
      /**
       * Dry run
       * @description Only says what it would issue
       */
      dry_run?: boolean | null;
    };
    VoidRentRun: {
      /** Reason */
      reason: string;
    };
    RunVoidPreview: {
      /** @description Of tenants' invoices */
      count: number;
      /** @description Of tenants' invoices */
      total: number;
      /** @description Of landlords' bills */
      bill_count: number;
      /** @description Of landlords' bills */
      bill_total: number;
      /** @description Of the invoices. It moves on to other debts, or becomes credit */
      paid: number;
      warnings: string[];
    };
    InvoiceLineView: {
      /** @enum {string} */
      kind: 'rent' | 'deposit' | 'utilities' | 'deduction' | 'other' | 'discount';
      description: string;
      /** @description In SGD */
      amount: number;
      /** Format: date */
      period_start: string | null;
      /** Format: date */
      period_end: string | null;
      /** @description How the amount was worked out */
      working: string[];
    };
    ScheduledInvoice: {
      /** @example 2026-03 */
      month: string;
      /** Format: date */
      due_date: string;
      lines: components['schemas']['InvoiceLineView'][];
      /** @description By credit notes */
      credited: number;
      /** @description The lines, less what is credited */
      amount: number;
      /**
       * Format: uuid
       * @description Null until it is issued
       */
      invoice_id: string | null;
      invoice_number: string | null;
    };
    TenancySchedule: {
      /** @description Issued and to come, earliest first */
      invoices: components['schemas']['ScheduledInvoice'][];
      /** @description Of those that are issued */
      billed: number;
      /** @description Of those to come. For a rolling tenancy, of those listed */
      to_bill: number;
      /** @description What the account has in discounts beyond all its rent. It lapses, unless renewed */
      unused_discount: number;
    };
    CreditInvoice: {
      /** Reason */
      reason: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Line
       * @description Counted from 1. Without it, the lines are credited in order
       */
      line?: number | null;
    };
    LateEntry: {
      /** Format: date */
      date: string;
      description: string;
      /** @example 2026-03 */
      belongs_to: string;
      /** @example 2026-03 */
      counts_in: string;
    };
    CreditNoteView: {
      /** Format: date */
      date: string;
      reason: string;
      /** @description In SGD */
      amount: number;
    };
    AppliedAmount: {
      /** @example invoices */
      resource: string;
      /**
       * @description What that record is
       * @enum {string}
       */
      kind:
        | 'invoice'
        | 'credit_note'
        | 'receipt'
        | 'opening_balance'
        | 'deposit_held'
        | 'write_off'
        | 'settlement'
        | 'bill'
        | 'bill_credit'
        | 'payment'
        | 'bank_charge'
        | 'bill_set_off'
        | 'refund'
        | 'deposit_returned'
        | 'landlord_share'
        | 'deposit_lodged'
        | 'hand_back'
        | 'landlord_receipt'
        | 'bank_category'
        | 'bank_transfer';
      /** Format: uuid */
      id: string;
      /** @example INV-000001 */
      reference: string;
      /** Format: date */
      date: string;
      /** @description In SGD */
      amount: number;
    };
    WorkOrderLink: {
      /** Format: uuid */
      id: string;
      /** @example WO-0001 */
      work_order_number: string;
    };
    InvoiceView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Kind
       * @enum {string}
       */
      kind:
        'rent' | 'rent_difference' | 'deposit' | 'utilities' | 'charge' | 'deductions' | 'late_fee';
      /**
       * Month
       * @description The month in which it counts
       * @example 2026-03
       */
      month: string;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Due date
       * Format: date
       */
      due_date: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      tenancy_id: string;
      tenancy: components['schemas']['TenancySummary'];
      /** @example INV-000001 */
      invoice_number: string;
      /** @enum {string} */
      status: 'open' | 'overdue' | 'paid' | 'credited' | 'written_off' | 'void';
      /** @description To whom it was issued */
      tenant: components['schemas']['ContactSummary'] | null;
      lines: components['schemas']['InvoiceLineView'][];
      /** @description As it was issued */
      total: number;
      /** @description In SGD */
      credited: number;
      /** @description In SGD */
      outstanding: number;
      credit_notes: components['schemas']['CreditNoteView'][];
      /** @description What has paid it, or written it off */
      allocations: components['schemas']['AppliedAmount'][];
      /** Format: uuid */
      run_id: string | null;
      /** Format: uuid */
      bill_id: string | null;
      /** @description For a tenant's share of one */
      work_order: components['schemas']['WorkOrderLink'] | null;
    };
    VoidInvoice: {
      /** Reason */
      reason: string;
    };
    Charge: {
      /** Description */
      description: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Kind
       * @default other
       * @enum {string}
       */
      kind?: 'other' | 'rent' | 'utilities';
    };
    IssueInvoice: {
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Date
       * Format: date
       * @description Today, unless given
       */
      date?: string | null;
      /**
       * Due date
       * Format: date
       * @description 14 days after its date, unless given
       */
      due_date?: string | null;
      /** Lines */
      lines: components['schemas']['Charge'][];
    };
    ChosenAllocation: {
      /**
       * Invoice
       * Format: uuid
       */
      invoice_id: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
    };
    AllocateReceipt: {
      /**
       * Allocations
       * @description What is not allocated here goes to the oldest due invoices, and then is credit
       */
      allocations?: components['schemas']['ChosenAllocation'][] | null;
    };
    ReceiptView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @enum {string}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id: string | null;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      tenancy_id: string;
      tenancy: components['schemas']['TenancySummary'];
      /** @example RCT-000001 */
      receipt_number: string;
      /** @enum {string} */
      status: 'posted' | 'void';
      /** @description It is void because the bank sent it back */
      is_returned: boolean;
      allocations: components['schemas']['AppliedAmount'][];
      /** @description Credit, which the next invoice will use */
      unallocated: number;
    };
    VoidReceipt: {
      /** Reason */
      reason: string;
    };
    RecordReceipt: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @default Bank Transfer
       * @enum {string}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id?: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Allocations
       * @description What is not allocated here goes to the oldest due invoices, and then is credit
       */
      allocations?: components['schemas']['ChosenAllocation'][] | null;
    };
    VoidAdjustment: {
      /** Reason */
      reason: string;
    };
    AdjustmentView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Kind
       * @enum {string}
       */
      kind: 'opening_balance' | 'deposit_held' | 'write_off' | 'refund' | 'deposit_returned';
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD. An opening balance is negative when it is in credit
       */
      amount: number;
      /** Reason */
      reason: string | null;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      tenancy_id: string;
      tenancy: components['schemas']['TenancySummary'];
      /** @example ADJ-0001 */
      adjustment_number: string;
      /** @enum {string} */
      status: 'posted' | 'void';
      /** @description Of an opening balance that is owed, or of a refund whose credit has gone */
      outstanding: number;
      /** Format: uuid */
      bill_id: string | null;
      /** @description What a credit or a write-off has settled */
      allocations: components['schemas']['AppliedAmount'][];
    };
    EnterOpeningBalance: {
      /**
       * Amount
       * @description In SGD. An opening balance is negative when it is in credit
       */
      amount: number;
      /**
       * Date
       * Format: date
       * @description The first day to bill, unless given
       */
      date?: string | null;
    };
    WriteOffDebt: {
      /** Reason */
      reason: string;
      /**
       * Date
       * Format: date
       * @description Today, unless given
       */
      date?: string | null;
      /**
       * Invoice
       * Format: uuid
       * @description All that the tenancy owes, unless given
       */
      invoice_id?: string | null;
      /**
       * Whole account
       * @description Also what its renewals and changes of room owe. Each tenancy gets a write-off of its own, and the answer is the latest
       */
      whole_account?: boolean | null;
    };
    RefundCredit: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
    };
    Payee: {
      /** Format: uuid */
      id: string;
      /** First name */
      contact_first_name: string;
      /** Last name */
      contact_last_name: string | null;
      /**
       * Email
       * Format: email
       */
      personal_email: string | null;
      /** Phone code */
      personal_phone_code: string | null;
      /** Phone */
      personal_phone: string | null;
      /** Company name */
      company_name: string | null;
      /** Agency name */
      company_agency_name: string | null;
      /** @example C-0001 */
      contact_id: string;
      /** @description The first and the last name */
      name: string;
      /**
       * @description Follows from the company fields
       * @enum {string}
       */
      type: 'Individual' | 'Corporate' | 'Student' | 'Professional';
      /** Bank name */
      banking_bank_name: string | null;
      /** Account number */
      banking_account_number: string | null;
      /** Account name */
      banking_account_name: string | null;
      /** @example landlords */
      resource: string;
    };
    SetOffView: {
      /** @example invoices */
      resource: string;
      /**
       * @description What that record is
       * @enum {string}
       */
      kind:
        | 'invoice'
        | 'credit_note'
        | 'receipt'
        | 'opening_balance'
        | 'deposit_held'
        | 'write_off'
        | 'settlement'
        | 'bill'
        | 'bill_credit'
        | 'payment'
        | 'bank_charge'
        | 'bill_set_off'
        | 'refund'
        | 'deposit_returned'
        | 'landlord_share'
        | 'deposit_lodged'
        | 'hand_back'
        | 'landlord_receipt'
        | 'bank_category'
        | 'bank_transfer';
      /** Format: uuid */
      id: string;
      /** @example INV-000001 */
      reference: string;
      /** Format: date */
      date: string;
      /** @description In SGD */
      amount: number;
      /** @description For a landlord's share of one */
      work_order: components['schemas']['WorkOrderLink'] | null;
    };
    UtilityShareView: {
      /** Format: uuid */
      tenancy_id: string;
      /** @description Its tenants in the period */
      occupants: number;
      /** @description Its days in the period */
      days: number;
      /** @description The sum of each tenant's own days in the period */
      occupant_days: number;
      /**
       * Format: uuid
       * @description Where it goes on a rent invoice
       */
      charge_id?: string;
      /** @description In SGD */
      share: number;
      /** @description For those days */
      cap: number | null;
      /** @description In SGD */
      charged: number;
      /** Format: uuid */
      invoice_id: string | null;
    };
    BatchSummary: {
      /** Format: uuid */
      id: string;
      /** @example PB-0001 */
      batch_number: string;
      /** @enum {string} */
      status: 'awaiting_approval' | 'approved' | 'paid' | 'cancelled';
    };
    BillView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /** Description */
      description: string | null;
      /**
       * Reference
       * @description The payee's own number for it
       */
      reference: string | null;
      /**
       * Period start
       * Format: date
       */
      period_start: string | null;
      /**
       * Period end
       * Format: date
       */
      period_end: string | null;
      /**
       * Payee
       * Format: uuid
       * @description A contact of any type
       */
      payee_id: string | null;
      /**
       * Category
       * @enum {string}
       */
      category:
        'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | 'deposit' | 'refund';
      /**
       * Due date
       * Format: date
       */
      due_date: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** @example BILL-000001 */
      bill_number: string;
      /** @enum {string} */
      status: 'open' | 'overdue' | 'paid' | 'credited' | 'void';
      /**
       * @description The month in which it counts
       * @example 2026-03
       */
      month: string;
      payee: components['schemas']['Payee'] | null;
      /** @description In SGD */
      credited: number;
      /** @description Negative when it is overpaid */
      outstanding: number;
      credit_notes: components['schemas']['CreditNoteView'][];
      payments: components['schemas']['AppliedAmount'][];
      /** @description Overpayments and landlords' shares of repairs that pay this one or, negative, what its own overpayment pays */
      set_offs: components['schemas']['SetOffView'][];
      work_orders: components['schemas']['WorkOrderLink'][];
      /** @description What the landlord bears of it. The payee is still owed all of it */
      landlord_share: number;
      /** @description What is not yet set against rent of the landlord's share */
      landlord_share_waiting: number;
      /** @description The rent bills that the landlord's share pays */
      landlord_share_set_offs: components['schemas']['AppliedAmount'][];
      /** @description Once it is recharged */
      recharge: components['schemas']['UtilityShareView'][] | null;
      /** Format: uuid */
      lease_id: string | null;
      /** Format: uuid */
      tenancy_id: string | null;
      tenancy: components['schemas']['TenancySummary'] | null;
      /** Format: uuid */
      run_id: string | null;
      /** Format: uuid */
      recurring_bill_id: string | null;
      /** @description It is the company's own, and its property stands for the company */
      overhead: boolean;
      /** @description The code of the account that it debits. A refund has none */
      account: string | null;
      account_name: string | null;
      payment_batch: components['schemas']['BatchSummary'] | null;
    };
    Item: {
      /** Description */
      description: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
    };
    SettleDeposit: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /** Deductions */
      deductions?: components['schemas']['Item'][] | null;
    };
    Deduction: {
      description: string;
      /** @description In SGD */
      amount: number;
    };
    SettlementFigures: {
      /** @description Billed, but never paid */
      deposit_cancelled: number;
      /** @description In SGD */
      deposit_held: number;
      /** @description Owed before the deductions. Negative when in credit */
      balance: number;
      deductions: components['schemas']['Deduction'][];
      /** @description In SGD */
      refund: number;
      /** @description In SGD */
      still_owed: number;
    };
    VoidSettlement: {
      /** Reason */
      reason: string;
    };
    SettlementView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      tenancy_id: string;
      tenancy: components['schemas']['TenancySummary'];
      /** @description Billed, but never paid */
      deposit_cancelled: number;
      /** @description In SGD */
      deposit_held: number;
      /** @description Owed before the deductions. Negative when in credit */
      balance: number;
      deductions: components['schemas']['Deduction'][];
      /** @description In SGD */
      refund: number;
      /** @description In SGD */
      still_owed: number;
      /** @example SET-0001 */
      settlement_number: string;
      /** @enum {string} */
      status: 'posted' | 'void';
      /** @description The debts that the deposit has paid */
      allocations: components['schemas']['AppliedAmount'][];
      /** Format: uuid */
      invoice_id: string | null;
      /** Format: uuid */
      bill_id: string | null;
    };
    EnterBill: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /** Description */
      description?: string | null;
      /**
       * Reference
       * @description The payee's own number for it
       */
      reference?: string | null;
      /**
       * Period start
       * Format: date
       */
      period_start?: string | null;
      /**
       * Period end
       * Format: date
       */
      period_end?: string | null;
      /**
       * Payee
       * Format: uuid
       * @description A contact of any type
       */
      payee_id?: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id?: string | null;
      /**
       * Overhead
       * @description The bill is the company's own, and has no property
       */
      overhead?: boolean | null;
      /**
       * Category
       * @description Follows from the account, unless given. A cost account's code is taken as the account
       * @enum {string|null}
       */
      category?: 'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | null;
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account?: string | null;
      /**
       * Due date
       * Format: date
       * @description 14 days after its date, unless given
       */
      due_date?: string | null;
    };
    RechargeBill: {
      /**
       * Due date
       * Format: date
       * @description Of the invoices. 14 days after their date, unless given. With one, no share waits for a rent invoice
       */
      due_date?: string | null;
    };
    CreditBill: {
      /** Reason */
      reason: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
    };
    VoidBill: {
      /** Reason */
      reason: string;
    };
    VoidPayment: {
      /** Reason */
      reason: string;
    };
    BillSummary: {
      /** Format: uuid */
      id: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /** Description */
      description: string | null;
      /**
       * Category
       * @enum {string}
       */
      category:
        'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | 'deposit' | 'refund';
      /** @example BILL-000001 */
      bill_number: string;
    };
    PaymentView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @enum {string}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id: string | null;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** @example PAY-000001 */
      payment_number: string;
      /** @enum {string} */
      status: 'posted' | 'void';
      /** @description It is void because the bank sent it back */
      is_returned: boolean;
      /** Format: uuid */
      bill_id: string;
      bill: components['schemas']['BillSummary'];
      payee: components['schemas']['Payee'] | null;
    };
    RecordPayment: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @default Bank Transfer
       * @enum {string}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id?: string | null;
      /**
       * Bill
       * Format: uuid
       */
      bill_id: string;
    };
    ApprovePaymentBatch: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    PaymentBatchView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Payment date
       * Format: date
       * @description When the bank is to pay it
       */
      date: string;
      /**
       * Bank account
       * Format: uuid
       * @description The main bank account, unless given
       */
      bank_account_id: string | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'awaiting_approval' | 'approved' | 'paid' | 'cancelled';
      /**
       * Paid on
       * Format: date
       */
      paid_on: string | null;
      /** Cancelled because */
      cancellation_reason: string | null;
      /** @example PB-0001 */
      batch_number: string;
      /** @description In SGD */
      total: number;
      /** Bills */
      bill_count: number;
      /**
       * Transfers
       * @description One for each payee
       */
      transfer_count: number;
      /** Format: date */
      approved_on: string | null;
      approver: string | null;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: (
        'approve' | 'mark-paid' | 'mark-unpaid' | 'remove-bills' | 'cancel' | 'edit'
      )[];
    };
    MarkPaymentBatchPaid: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Paid on
       * Format: date
       * @description The batch's payment date, unless given
       */
      date?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description The batch's bank account, unless given
       */
      bank_account_id?: string | null;
    };
    MarkPaymentBatchUnpaid: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** Reason */
      reason: string;
    };
    RemovePaymentBatchBills: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** Bills */
      bill_ids: string[];
    };
    CancelPaymentBatch: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** Reason */
      reason?: string | null;
    };
    CreatePaymentBatch: {
      /**
       * Payment date
       * Format: date
       * @description When the bank is to pay it
       */
      date: string;
      /**
       * Bank account
       * Format: uuid
       * @description The main bank account, unless given
       */
      bank_account_id?: string | null;
      /** Bills */
      bill_ids: string[];
    };
    CorrectPaymentBatch: {
      /**
       * Payment date
       * Format: date
       * @description When the bank is to pay it
       */
      date?: string;
      /**
       * Bank account
       * Format: uuid
       * @description The main bank account, unless given
       */
      bank_account_id?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    Payer: {
      /** Format: uuid */
      id: string | null;
      name: string | null;
      banking_bank_name: string | null;
      banking_account_number: string | null;
      /** @description The account's holder, or else the operator's name in Settings */
      banking_account_name: string | null;
    };
    TransferPayee: {
      /** Format: uuid */
      id: string;
      /** @example C-0001 */
      contact_id: string;
      /** @description The first and the last name */
      name: string;
      /** @example landlords */
      resource: string;
    };
    TransferBill: {
      /** Format: uuid */
      id: string;
      /** @example BILL-000001 */
      bill_number: string;
      /** @enum {string} */
      category:
        'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | 'deposit' | 'refund';
      /** @description What it is for */
      label: string;
      /** @description The payee's own number for it */
      reference: string | null;
      property_name: string;
      /** Format: date */
      date: string;
      /** @description What the batch pays of it */
      amount: number;
      /** Format: uuid */
      payment_id: string | null;
      /** @description Its payment has since been voided, or returned by the bank */
      is_reversed: boolean;
    };
    BankDetailsView: {
      banking_bank_name: string | null;
      /** @description As entered, or as known from the bank's name */
      banking_bic: string | null;
      banking_account_number: string | null;
      /** @description As entered, or else the payee's own name */
      banking_account_name: string;
    };
    BatchTransfer: {
      banking_bank_name: string | null;
      /** @description As entered, or as known from the bank's name */
      banking_bic: string | null;
      banking_account_number: string | null;
      /** @description As entered, or else the payee's own name */
      banking_account_name: string;
      payee: components['schemas']['TransferPayee'];
      /** @description In SGD */
      amount: number;
      bills: components['schemas']['TransferBill'][];
      /**
       * @description In an open batch: how the bank details compare with its earlier approval, or else the payee's last transfer
       * @enum {string|null}
       */
      flag: 'changed_since_approval' | 'details_changed' | 'first_transfer' | null;
      /** @description If they have changed */
      previous: components['schemas']['BankDetailsView'] | null;
    };
    FileProblem: {
      /**
       * @description The files that it holds back
       * @enum {string}
       */
      scope: 'all' | 'csv' | 'uob' | 'fast';
      message: string;
      /**
       * @description Where to put it right
       * @example landlords
       */
      resource: string;
      /** Format: uuid */
      id: string | null;
    };
    BatchReview: {
      /** @description Send it with `approve`, to approve exactly this */
      version: number;
      payer: components['schemas']['Payer'];
      transfers: components['schemas']['BatchTransfer'][];
      problems: components['schemas']['FileProblem'][];
    };
    ApproveCommission: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CommissionView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Agent
       * Format: uuid
       */
      agent_id: string;
      /**
       * Date
       * Format: date
       * @description It counts in this month
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /** Description */
      description: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Bill
       * Format: uuid
       */
      bill_id: string | null;
      property: components['schemas']['PropertySummary'];
      tenancy: components['schemas']['TenancySummary'];
      /** @example COM-0001 */
      commission_number: string;
      /** @enum {string} */
      status: 'pending' | 'approved' | 'paid' | 'credited';
      agent: components['schemas']['Payee'];
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('approve' | 'edit' | 'delete')[];
    };
    CreateCommission: {
      /**
       * Agent
       * Format: uuid
       */
      agent_id: string;
      /**
       * Date
       * Format: date
       * @description It counts in this month
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /** Description */
      description?: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
    };
    CorrectCommission: {
      /**
       * Agent
       * Format: uuid
       */
      agent_id?: string;
      /**
       * Date
       * Format: date
       * @description It counts in this month
       */
      date?: string;
      /**
       * Amount
       * @description In SGD
       */
      amount?: number;
      /** Description */
      description?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    PauseRecurringBill: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    RecurringBillView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Description */
      description: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Property
       * Format: uuid
       */
      property_id: string | null;
      /**
       * Overhead
       * @description It is the company's own, and has no property
       */
      overhead: boolean | null;
      /**
       * Category
       * @enum {string|null}
       */
      category: 'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | null;
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account: string | null;
      /**
       * Payee
       * Format: uuid
       * @description A contact of any type
       */
      payee_id: string | null;
      /**
       * First date
       * Format: date
       * @description Each bill has this day of its month
       */
      first_date: string;
      /**
       * Last date
       * Format: date
       */
      last_date: string | null;
      /**
       * Days to pay
       * @description 14, unless given
       */
      days_to_pay: number | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'active' | 'paused' | 'ended';
      /**
       * Bills from
       * Format: date
       * @description No earlier month is billed
       */
      bills_from: string | null;
      /** @example RB-0001 */
      recurring_bill_number: string;
      property: components['schemas']['PropertySummary'] | null;
      payee: components['schemas']['Payee'] | null;
      account_name: string | null;
      /**
       * Format: date
       * @description Null while it is paused, and once it has ended
       */
      next_date: string | null;
      /** @description Why it raises no bill though it has a next date */
      stopped_because: string | null;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('pause' | 'resume' | 'end' | 'edit' | 'delete')[];
    };
    ResumeRecurringBill: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    EndRecurringBill: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CorrectRecurringBill: {
      /** Description */
      description?: string;
      /**
       * Amount
       * @description In SGD
       */
      amount?: number;
      /**
       * Category
       * @enum {string|null}
       */
      category?: 'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | null;
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account?: string | null;
      /**
       * Payee
       * Format: uuid
       * @description A contact of any type
       */
      payee_id?: string | null;
      /**
       * First date
       * Format: date
       * @description Each bill has this day of its month
       */
      first_date?: string;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
      /**
       * Days to pay
       * @description 14, unless given
       */
      days_to_pay?: number | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateRecurringBill: {
      /** Description */
      description: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Property
       * Format: uuid
       */
      property_id?: string | null;
      /**
       * Overhead
       * @description It is the company's own, and has no property
       */
      overhead?: boolean | null;
      /**
       * Category
       * @enum {string|null}
       */
      category?: 'rent' | 'utilities' | 'repair' | 'service' | 'commission' | 'other' | null;
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account?: string | null;
      /**
       * Payee
       * Format: uuid
       * @description A contact of any type
       */
      payee_id?: string | null;
      /**
       * First date
       * Format: date
       * @description Each bill has this day of its month
       */
      first_date: string;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
      /**
       * Days to pay
       * @description 14, unless given
       */
      days_to_pay?: number | null;
    };
    RepeatBill: {
      /**
       * Description
       * @description The bill's, unless given
       */
      description?: string | null;
      /**
       * First date
       * Format: date
       * @description No bill is raised before it. Each has the original's day of the month
       */
      first_date?: string | null;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
    };
    ChangeDeposit: {
      /** Reason */
      reason: string;
      /**
       * Security deposit
       * @description In SGD
       */
      security_deposit: number;
      /**
       * Already held
       * @description The part that was paid before the books began. As before, unless given
       */
      already_held?: number | null;
      /**
       * Excess deposit
       * @description When less is held of what was paid before the books began. Unless given, it is owed back, or a correction if already_held is given
       * @enum {string|null}
       */
      excess_deposit?: 'correction' | 'owed_back' | null;
    };
    StatementLine: {
      /** Format: date */
      date: string;
      /** @enum {string} */
      kind:
        | 'invoice'
        | 'credit_note'
        | 'receipt'
        | 'opening_balance'
        | 'deposit_held'
        | 'write_off'
        | 'settlement'
        | 'bill'
        | 'bill_credit'
        | 'payment'
        | 'bank_charge'
        | 'bill_set_off'
        | 'refund'
        | 'deposit_returned'
        | 'landlord_share'
        | 'deposit_lodged'
        | 'hand_back'
        | 'landlord_receipt'
        | 'bank_category'
        | 'bank_transfer';
      /** @description It undoes an earlier line */
      is_reversal: boolean;
      /** @example invoices */
      resource: string;
      /** Format: uuid */
      record_id: string;
      /** @example INV-000001 */
      reference: string;
      description: string;
      /** @description Charged. Negative for what was paid or credited */
      amount: number;
      /** @description Owed after this line */
      balance: number;
    };
    OpenDebt: {
      /** @example invoices */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example INV-000001 */
      reference: string;
      description: string;
      /** Format: date */
      due_date: string;
      /** @description In SGD */
      outstanding: number;
    };
    ProposedTerms: {
      /**
       * Start date
       * Format: date
       */
      start_date?: string;
      /**
       * End date
       * Format: date
       */
      end_date?: string | null;
      /**
       * Monthly rent
       * @description In SGD, until its first rent change
       */
      monthly_rent?: number | null;
      /**
       * Bill from
       * Format: date
       * @description The first day to bill, if not the start date
       */
      bill_from?: string | null;
    };
    RentDifferenceView: {
      /** @example 2026-03 */
      month: string;
      /** @description In SGD */
      billed: number;
      /** @description By the proposed terms */
      due: number;
      /** @description To be charged. Negative when it is to be credited */
      difference: number;
    };
    TenantAccountView: {
      /**
       * Format: uuid
       * @description The current tenancy's
       */
      id: string;
      payment_reference: string;
      /** @description The latest that has begun, or else the first */
      tenancy: components['schemas']['TenancySummary'];
      property: components['schemas']['PropertySummary'];
      /** @description All its tenancies have ended */
      is_former: boolean;
      /** Format: date */
      start_date: string | null;
      /**
       * Format: date
       * @description Null while its last tenancy is rolling
       */
      end_date: string | null;
      /** @description Owed, in SGD. Negative when in credit */
      balance: number;
      /** @description What has been paid of the deposit */
      deposit_held: number;
    };
    ArrearsView: {
      /**
       * Format: uuid
       * @description The tenancy's
       */
      id: string;
      /** Format: uuid */
      tenancy_id: string;
      tenancy: components['schemas']['TenancySummary'];
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** @description The tenancy has ended. Of an account: all its tenancies have */
      is_former: boolean;
      /** Format: date */
      oldest_due_date: string;
      /** @description In SGD */
      not_yet_due: number;
      /** @description In SGD */
      days_1_30: number;
      /** @description In SGD */
      days_31_60: number;
      /** @description In SGD */
      days_61_90: number;
      /** @description In SGD */
      days_over_90: number;
      /** @description The four ages together */
      overdue: number;
      debts: components['schemas']['OpenDebt'][];
    };
    MonthResult: {
      /** @example 2026-03 */
      month: string;
      /** @description In SGD */
      income: number;
      /** @description In SGD */
      costs: number;
      /** @description Income less costs */
      margin: number;
    };
    PropertyMoney: {
      /** @description One tenancy's credit is not set against another's debt */
      owed_by_tenants: number;
      /** @description In SGD */
      deposits_held: number;
      /** @description What is unpaid on its bills */
      owed_to_others: number;
      /** @description The landlord's shares of repairs that are not yet set against rent */
      landlord_share_waiting: number;
      /** @description This month, and then the five before it */
      months: components['schemas']['MonthResult'][];
    };
    CorrectCharge: {
      /**
       * Description
       * @description As the invoice words it
       */
      description?: string;
      /**
       * Amount
       * @description In SGD. A negative amount is a discount
       */
      amount?: number;
      /**
       * Frequency
       * @enum {string}
       */
      frequency?: 'monthly' | 'once';
      /**
       * Start date
       * Format: date
       */
      start_date?: string;
      /**
       * End date
       * Format: date
       * @description Without one, a monthly charge carries over to renewals
       */
      end_date?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    ChargeView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Description
       * @description As the invoice words it
       */
      description: string;
      /**
       * Amount
       * @description In SGD. A negative amount is a discount
       */
      amount: number;
      /**
       * Frequency
       * @enum {string}
       */
      frequency: 'monthly' | 'once';
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       * @description Without one, a monthly charge carries over to renewals
       */
      end_date: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Bill
       * Format: uuid
       * @description The utilities that it recharges
       */
      bill_id: string | null;
      /** @example CHG-0001 */
      charge_number: string;
      property: components['schemas']['PropertySummary'];
      tenancy: components['schemas']['TenancySummary'];
      /** @enum {string} */
      status: 'upcoming' | 'active' | 'ended' | 'to_bill' | 'billed' | 'lapsed';
      /** @description What invoices have taken of it so far */
      billed: number;
    };
    CreateCharge: {
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Description
       * @description As the invoice words it
       */
      description: string;
      /**
       * Amount
       * @description In SGD. A negative amount is a discount
       */
      amount: number;
      /**
       * Frequency
       * @enum {string}
       */
      frequency: 'monthly' | 'once';
      /**
       * Start date
       * Format: date
       */
      start_date: string;
      /**
       * End date
       * Format: date
       * @description Without one, a monthly charge carries over to renewals
       */
      end_date?: string | null;
    };
    HandBackProperty: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /** Deductions */
      deductions?: components['schemas']['Item'][] | null;
    };
    HandBackDeduction: {
      description: string;
      /** @description In SGD */
      amount: number;
    };
    TenancyInTheWay: {
      tenancy: components['schemas']['TenancySummary'];
      /** @description It begins after the date, so it has to be cancelled */
      starts_later: boolean;
    };
    HandBackPreview: {
      warnings: string[];
      movements: components['schemas']['MoneyMovement'][];
      /** @description What had been paid to the landlord */
      lodged: number;
      /** @description Billed, but never paid */
      deposit_cancelled: number;
      deductions: components['schemas']['HandBackDeduction'][];
      /** @description The sum of the deductions */
      deducted: number;
      /** @description The deposit less the deductions */
      due_to_us: number;
      /** @description The deductions that the deposit does not cover */
      to_pay: number;
      /** @description While there are any, it is refused */
      tenancies: components['schemas']['TenancyInTheWay'][];
    };
    VoidHandBack: {
      /** Reason */
      reason: string;
    };
    HandBackView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      lease_id: string;
      lease: components['schemas']['RecordLink'];
      /** Format: uuid */
      landlord_id: string | null;
      landlord: components['schemas']['RecordLink'] | null;
      /** @description What had been paid to the landlord */
      lodged: number;
      /** @description Billed, but never paid */
      deposit_cancelled: number;
      deductions: components['schemas']['HandBackDeduction'][];
      /** @description The sum of the deductions */
      deducted: number;
      /** @description The deposit less the deductions */
      due_to_us: number;
      /** @description The deductions that the deposit does not cover */
      to_pay: number;
      /** @example HB-0001 */
      hand_back_number: string;
      /** @enum {string} */
      status: 'open' | 'overdue' | 'settled' | 'void';
      /** Format: date */
      due_date: string;
      /** @description What has not come back yet */
      outstanding: number;
      /** Format: uuid */
      bill_id: string | null;
    };
    VoidLandlordReceipt: {
      /** Reason */
      reason: string;
    };
    LandlordReceiptView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @enum {string}
       */
      payment_method: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id: string | null;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** Format: date */
      voided_on: string | null;
      void_reason: string | null;
      /** @description Its entries that count in a later month, because their own was closed */
      late_entries: components['schemas']['LateEntry'][];
      /** Format: uuid */
      lease_id: string;
      lease: components['schemas']['RecordLink'];
      /** Format: uuid */
      landlord_id: string | null;
      landlord: components['schemas']['RecordLink'] | null;
      /** @example LR-0001 */
      receipt_number: string;
      /** @enum {string} */
      status: 'posted' | 'void';
      /** @description It is void because the bank sent it back */
      is_returned: boolean;
      /** @enum {string} */
      kind: 'deposit' | 'overpayment' | 'repair_share';
      /** Format: uuid */
      debt_id: string;
      /** @description The hand-back or the bill */
      debt: components['schemas']['RecordLink'];
    };
    RecordLandlordReceipt: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Payment method
       * @default Bank Transfer
       * @enum {string}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id?: string | null;
      /**
       * Debt
       * Format: uuid
       * @description The id of a row of landlord-debts
       */
      debt_id: string;
    };
    PayLeaseDeposit: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Payment method
       * @default Bank Transfer
       * @enum {string}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id?: string | null;
      /**
       * Amount
       * @description As suggested, unless given
       */
      amount?: number | null;
      /**
       * Leave to pay
       * @description Enters the bill without its payment
       */
      leave_to_pay?: boolean | null;
    };
    PayStampDuty: {
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Payment method
       * @default Bank Transfer
       * @enum {string}
       */
      payment_method?: 'Bank Transfer' | 'PayNow' | 'Cash' | 'Cheque';
      /**
       * Reference
       * @description Such as a cheque number
       */
      reference?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description Null is the main account. Cash goes to cash, unless given
       */
      bank_account_id?: string | null;
      /**
       * Amount
       * @description As suggested, unless given
       */
      amount?: number | null;
      /**
       * Leave to pay
       * @description Enters the bill without its payment
       */
      leave_to_pay?: boolean | null;
    };
    LandlordDebtView: {
      /** Format: uuid */
      lease_id: string;
      lease: components['schemas']['RecordLink'];
      /** Format: uuid */
      landlord_id: string | null;
      landlord: components['schemas']['RecordLink'] | null;
      /**
       * Format: uuid
       * @description The hand-back's or the bill's
       */
      id: string;
      /** @example hand-backs */
      resource: string;
      /** @example HB-0001 */
      reference: string;
      description: string;
      /** @enum {string} */
      kind: 'deposit' | 'overpayment' | 'repair_share';
      /** Format: date */
      date: string;
      /** Format: uuid */
      property_id: string;
      property: components['schemas']['PropertySummary'];
      /** @description In SGD */
      owed: number;
    };
    LeaseDeposit: {
      /** @description In SGD */
      agreed: number;
      /** @description Paid to the landlord, on this lease and those that it renews */
      lodged: number;
      /** @description How much of that was lodged before the books began */
      opening: number;
      /** @description Billed, but not paid */
      unpaid: number;
      /** @description The most that Pay Deposit takes */
      unbilled: number;
      /** @description What Pay Deposit takes, unless it is given an amount */
      suggested: number;
      /** Format: uuid */
      renewal_id: string | null;
      /** Format: uuid */
      hand_back_id: string | null;
    };
    StartTicket: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    Colleague: {
      /** Format: uuid */
      id: string;
      name: string;
    };
    PhotoSummary: {
      /**
       * Format: uuid
       * @description For `/api/documents/:id/thumbnail`
       */
      first_id: string | null;
      count: number;
    };
    TicketView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Title */
      title: string;
      /** Description */
      description: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string | null;
      /**
       * Category
       * @enum {string}
       */
      category:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other';
      /**
       * Priority
       * @enum {string}
       */
      priority: 'urgent' | 'high' | 'normal' | 'low';
      /**
       * Due date
       * Format: date
       * @description Unless given, in 1, 3, 7 or 14 days, by its priority
       */
      due_date: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id: string | null;
      /**
       * May enter the room
       * @description Also when the tenant is out
       */
      may_enter: boolean;
      /**
       * Status
       * @enum {string}
       */
      status: 'open' | 'in_progress' | 'waiting' | 'resolved';
      /** Waiting for */
      waiting_reason: string | null;
      /** Resolution */
      resolution_notes: string | null;
      /**
       * Resolved on
       * Format: date
       */
      resolved_on: string | null;
      /** @example TK-0001 */
      ticket_number: string;
      property: components['schemas']['PropertySummary'];
      room: components['schemas']['RoomSummary'] | null;
      tenancy: components['schemas']['TenancySummary'] | null;
      assignee: components['schemas']['Colleague'] | null;
      open_work_orders: number;
      done_work_orders: number;
      photos: components['schemas']['PhotoSummary'];
      /** @description Its text is gone for good */
      erased: boolean;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('start' | 'resolve' | 'wait' | 'reopen' | 'edit' | 'delete')[];
    };
    ResolveTicket: {
      /** Resolution */
      resolution_notes?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    WaitTicket: {
      /** Waiting for */
      waiting_reason?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    ReopenTicket: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateTicket: {
      /** Title */
      title: string;
      /** Description */
      description?: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id?: string | null;
      /**
       * Category
       * @default other
       * @enum {string}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other';
      /**
       * Priority
       * @default normal
       * @enum {string}
       */
      priority?: 'urgent' | 'high' | 'normal' | 'low';
      /**
       * Due date
       * Format: date
       * @description Unless given, in 1, 3, 7 or 14 days, by its priority
       */
      due_date?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * May enter the room
       * @description Also when the tenant is out
       * @default false
       */
      may_enter?: boolean;
    };
    CorrectTicket: {
      /** Title */
      title?: string;
      /** Description */
      description?: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id?: string;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id?: string | null;
      /**
       * Category
       * @default other
       * @enum {string}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other';
      /**
       * Priority
       * @default normal
       * @enum {string}
       */
      priority?: 'urgent' | 'high' | 'normal' | 'low';
      /**
       * Due date
       * Format: date
       * @description Unless given, in 1, 3, 7 or 14 days, by its priority
       */
      due_date?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * May enter the room
       * @description Also when the tenant is out
       * @default false
       */
      may_enter?: boolean;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    StartWorkOrder: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    ChecklistItem: {
      /** Checklist item */
      title: string;
      /**
       * Done
       * @default false
       */
      done?: boolean;
    };
    TicketSummary: {
      /** Format: uuid */
      id: string;
      /** Title */
      title: string;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string | null;
      /**
       * Priority
       * @enum {string}
       */
      priority: 'urgent' | 'high' | 'normal' | 'low';
      /**
       * May enter the room
       * @description Also when the tenant is out
       */
      may_enter: boolean;
      /**
       * Status
       * @enum {string}
       */
      status: 'open' | 'in_progress' | 'waiting' | 'resolved';
      /** @example TK-0001 */
      ticket_number: string;
      open_work_orders: number;
    };
    WorkOrderView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Title */
      title: string;
      /** Description */
      description: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id: string | null;
      /**
       * Ticket
       * Format: uuid
       */
      ticket_id: string | null;
      /**
       * Category
       * @description Its ticket's, unless given
       * @enum {string|null}
       */
      category:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id: string | null;
      /**
       * Date
       * Format: date
       */
      scheduled_date: string | null;
      /** Time */
      scheduled_time: string | null;
      /** Checklist */
      checklist: components['schemas']['ChecklistItem'][] | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'open' | 'in_progress' | 'done' | 'cancelled';
      /**
       * Completed on
       * Format: date
       */
      completed_on: string | null;
      /** What was done */
      completion_notes: string | null;
      /** Reason */
      reason: string | null;
      /**
       * Service
       * Format: uuid
       */
      service_id: string | null;
      /**
       * Visit date
       * Format: date
       * @description The date of its service that it is for. Moving the visit does not change it
       */
      visit_date: string | null;
      /**
       * Price
       * @description In SGD
       */
      price: number | null;
      /**
       * Withdrawn
       * @description Cancelled by its service, not by a person
       */
      withdrawn: boolean | null;
      /**
       * Costed on
       * Format: date
       */
      costed_on: string | null;
      /**
       * Cost
       * @description In SGD
       */
      cost: number | null;
      /**
       * Tenant's share
       * @description In SGD
       */
      tenant_share: number | null;
      /**
       * Landlord's share
       * @description In SGD
       */
      landlord_share: number | null;
      /**
       * Bill
       * Format: uuid
       */
      bill_id: string | null;
      /**
       * Invoice
       * Format: uuid
       */
      invoice_id: string | null;
      /** @example WO-0001 */
      work_order_number: string;
      property: components['schemas']['PropertySummary'];
      room: components['schemas']['RoomSummary'] | null;
      ticket: components['schemas']['TicketSummary'] | null;
      service: components['schemas']['RecordLink'] | null;
      vendor: components['schemas']['ContactSummary'] | null;
      assignee: components['schemas']['Colleague'] | null;
      bill: components['schemas']['RecordLink'] | null;
      invoice: components['schemas']['RecordLink'] | null;
      /** @description Its own and its ticket's */
      photos: components['schemas']['PhotoSummary'];
      /** @description Its text is gone for good */
      erased: boolean;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('start' | 'complete' | 'cancel' | 'reopen' | 'edit' | 'delete')[];
    };
    CompleteWorkOrder: {
      /**
       * Completed on
       * Format: date
       */
      completed_on?: string | null;
      /** What was done */
      completion_notes?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CancelWorkOrder: {
      /** Reason */
      reason?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    ReopenWorkOrder: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    TickWorkOrder: {
      /** Checklist item */
      title: string;
      /**
       * Done
       * @default true
       */
      done?: boolean;
    };
    CreateWorkOrder: {
      /** Title */
      title: string;
      /** Description */
      description?: string | null;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Ticket
       * Format: uuid
       */
      ticket_id?: string | null;
      /**
       * Category
       * @description Its ticket's, unless given
       * @enum {string|null}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Date
       * Format: date
       */
      scheduled_date?: string | null;
      /** Time */
      scheduled_time?: string | null;
      /** Checklist */
      checklist?: components['schemas']['ChecklistItem'][] | null;
    };
    CorrectWorkOrder: {
      /** Title */
      title?: string;
      /** Description */
      description?: string | null;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Ticket
       * Format: uuid
       */
      ticket_id?: string | null;
      /**
       * Category
       * @description Its ticket's, unless given
       * @enum {string|null}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Date
       * Format: date
       */
      scheduled_date?: string | null;
      /** Time */
      scheduled_time?: string | null;
      /** Checklist */
      checklist?: components['schemas']['ChecklistItem'][] | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CostWorkOrder: {
      /**
       * Date
       * Format: date
       * @description It decides the month, the lease and the day of the stay
       */
      date: string;
      /**
       * Amount
       * @description In SGD
       */
      amount: number;
      /**
       * Tenancy
       * Format: uuid
       * @description The ticket's if left out, and none if null
       */
      tenancy_id?: string | null;
      /**
       * Tenant's share
       * @description The suggested share, unless given
       */
      tenant_share?: number | null;
      /**
       * Landlord's share
       * @description The suggested share, unless given
       */
      landlord_share?: number | null;
      /**
       * Vendor
       * Format: uuid
       * @description The work order's if left out, and none if null
       */
      vendor_id?: string | null;
      /**
       * Reference
       * @description The vendor's own number for the bill
       */
      reference?: string | null;
      /**
       * Due date
       * Format: date
       * @description Of the vendor's bill. 14 days after its date, unless given
       */
      due_date?: string | null;
      /**
       * Description
       * @description For the bill and the invoice
       */
      description?: string | null;
    };
    VoidWorkOrderCost: {
      /** Reason */
      reason: string;
    };
    BillVisits: {
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id: string;
      /**
       * Month
       * @description Of the visits. The bills count in it
       * @example 2026-03
       */
      month: string;
      /**
       * Date
       * Format: date
       * @description The month's last day, or today if that is earlier
       */
      date?: string | null;
      /**
       * Due date
       * Format: date
       * @description 14 days after the date, unless given
       */
      due_date?: string | null;
      /**
       * Reference
       * @description The vendor's own number for the bill
       */
      reference?: string | null;
      /**
       * Expected total
       * @description If given, any other total is refused
       */
      expected_total?: number | null;
    };
    CostPreview: {
      warnings: string[];
      movements: components['schemas']['MoneyMovement'][];
      /** Format: uuid */
      tenancy_id: string | null;
      /** Format: uuid */
      lease_id: string | null;
      /** @description As given, or else as suggested */
      tenant_share: number;
      /** @description As given, or else as suggested */
      landlord_share: number;
      /** @description The rest, by which the margin falls */
      operator_share: number;
      /** @description In SGD */
      suggested_tenant_share: number;
      /** @description It gives way to the tenant's share */
      suggested_landlord_share: number;
      /** @description Why that share is suggested */
      tenant_reason: string;
      /** @description Why that share is suggested */
      landlord_reason: string;
    };
    UnbilledVisit: {
      /** Format: uuid */
      id: string;
      /** @example WO-0001 */
      work_order_number: string;
      /** Format: date */
      date: string;
      /** @description In SGD */
      price: number;
    };
    PlannedVisitsBill: {
      /** Format: uuid */
      property_id: string;
      property_name: string;
      visits: components['schemas']['UnbilledVisit'][];
      /** @description In SGD */
      amount: number;
    };
    VisitsPreview: {
      bills: components['schemas']['PlannedVisitsBill'][];
      /** @description In SGD */
      total: number;
      /** @description The visits that are left out, and why */
      warnings: string[];
    };
    PauseService: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    ServiceChecklistItem: {
      /** Checklist item */
      title: string;
    };
    ServiceView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Title */
      title: string;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id: string | null;
      /**
       * Category
       * @enum {string|null}
       */
      category:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /** Every */
      every: number;
      /**
       * Unit
       * @enum {string}
       */
      unit: 'week' | 'month';
      /**
       * First date
       * Format: date
       */
      first_date: string;
      /**
       * Last date
       * Format: date
       */
      last_date: string | null;
      /** Time */
      scheduled_time: string | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id: string | null;
      /**
       * Price per visit
       * @description In SGD
       */
      price: number | null;
      /** Checklist */
      checklist: components['schemas']['ServiceChecklistItem'][] | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'active' | 'paused';
      /**
       * Makes visits from
       * Format: date
       * @description The day on which it was entered, or last resumed, restored or given other dates
       */
      visits_from: string;
      /** @example SV-0001 */
      service_number: string;
      property: components['schemas']['PropertySummary'];
      room: components['schemas']['RoomSummary'] | null;
      vendor: components['schemas']['ContactSummary'] | null;
      assignee: components['schemas']['Colleague'] | null;
      /**
       * Format: date
       * @description The day of its next visit, which may not be a work order yet
       */
      next_date: string | null;
      /**
       * Format: date
       * @description The end of the property's last lease, after which it makes no visit
       */
      leased_until: string | null;
      /** @description The work orders that pausing it would withdraw */
      upcoming_visits: number;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('pause' | 'resume' | 'edit' | 'delete')[];
    };
    ResumeService: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    BulkCreateServices: {
      /** Title */
      title: string;
      /**
       * Category
       * @enum {string|null}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /** Every */
      every: number;
      /**
       * Unit
       * @enum {string}
       */
      unit: 'week' | 'month';
      /**
       * First date
       * Format: date
       */
      first_date: string;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
      /** Time */
      scheduled_time?: string | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Price per visit
       * @description In SGD
       */
      price?: number | null;
      /** Checklist */
      checklist?: components['schemas']['ServiceChecklistItem'][] | null;
      /** Properties */
      property_ids: string[];
    };
    SkipVisit: {
      /**
       * Visit date
       * Format: date
       */
      visit_date: string;
    };
    MoveVisit: {
      /**
       * Visit date
       * Format: date
       */
      visit_date: string;
      /**
       * New date
       * Format: date
       */
      scheduled_date: string;
    };
    CorrectService: {
      /** Title */
      title?: string;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Category
       * @enum {string|null}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /** Every */
      every?: number;
      /**
       * Unit
       * @enum {string}
       */
      unit?: 'week' | 'month';
      /**
       * First date
       * Format: date
       */
      first_date?: string;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
      /** Time */
      scheduled_time?: string | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Price per visit
       * @description In SGD
       */
      price?: number | null;
      /** Checklist */
      checklist?: components['schemas']['ServiceChecklistItem'][] | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateService: {
      /** Title */
      title: string;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Room
       * Format: uuid
       */
      room_id?: string | null;
      /**
       * Category
       * @enum {string|null}
       */
      category?:
        | 'aircon'
        | 'plumbing'
        | 'electrical'
        | 'appliance'
        | 'furniture'
        | 'internet'
        | 'pests'
        | 'cleaning'
        | 'noise'
        | 'access'
        | 'billing'
        | 'other'
        | 'inspection'
        | null;
      /** Every */
      every: number;
      /**
       * Unit
       * @enum {string}
       */
      unit: 'week' | 'month';
      /**
       * First date
       * Format: date
       */
      first_date: string;
      /**
       * Last date
       * Format: date
       */
      last_date?: string | null;
      /** Time */
      scheduled_time?: string | null;
      /**
       * Vendor
       * Format: uuid
       */
      vendor_id?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Price per visit
       * @description In SGD
       */
      price?: number | null;
      /** Checklist */
      checklist?: components['schemas']['ServiceChecklistItem'][] | null;
    };
    CompleteTask: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    TaskView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Title */
      title: string;
      /** Description */
      description: string | null;
      /**
       * Due date
       * Format: date
       */
      due_date: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id: string | null;
      /**
       * Entity type
       * @enum {string|null}
       */
      entity_type:
        | 'property'
        | 'properties'
        | 'property-lease'
        | 'property_lease'
        | 'lease'
        | 'property-leases'
        | 'property_leases'
        | 'room'
        | 'rooms'
        | 'tenancy'
        | 'tenancies'
        | 'landlord'
        | 'landlords'
        | 'tenant'
        | 'tenants'
        | 'agent'
        | 'agents'
        | 'vendor'
        | 'vendors'
        | 'contact'
        | 'others'
        | 'contacts'
        | 'document'
        | 'documents'
        | 'rent-run'
        | 'rent_run'
        | 'rent-runs'
        | 'rent_runs'
        | 'invoice'
        | 'invoices'
        | 'receipt'
        | 'receipts'
        | 'adjustment'
        | 'adjustments'
        | 'settlement'
        | 'settlements'
        | 'bill'
        | 'bills'
        | 'payment'
        | 'payments'
        | 'payment-batch'
        | 'payment_batch'
        | 'payment-batches'
        | 'payment_batches'
        | 'commission'
        | 'commissions'
        | 'recurring-bill'
        | 'recurring_bill'
        | 'recurring-bills'
        | 'recurring_bills'
        | 'charge'
        | 'charges'
        | 'hand-back'
        | 'hand_back'
        | 'hand-backs'
        | 'hand_backs'
        | 'landlord-receipt'
        | 'landlord_receipt'
        | 'landlord-receipts'
        | 'landlord_receipts'
        | 'ticket'
        | 'tickets'
        | 'work-order'
        | 'work_order'
        | 'maintenance'
        | 'service'
        | 'services'
        | 'bank-line'
        | 'bank_line'
        | 'bank-lines'
        | 'bank_lines'
        | 'bank-rule'
        | 'bank_rule'
        | 'bank-rules'
        | 'bank_rules'
        | 'statement-balance'
        | 'statement_balance'
        | 'statement-balances'
        | 'statement_balances'
        | 'bank-account'
        | 'bank_account'
        | 'bank-accounts'
        | 'bank_accounts'
        | 'late-fee'
        | 'late_fee'
        | 'late-fees'
        | 'late_fees'
        | 'added-account'
        | 'added_account'
        | 'ledger-account'
        | 'ledger_account'
        | 'added-accounts'
        | 'added_accounts'
        | 'xero-code'
        | 'xero_code'
        | 'built-in-account'
        | 'built_in_account'
        | 'xero-codes'
        | 'xero_codes'
        | 'month-closing'
        | 'month_closing'
        | 'month'
        | 'month-closings'
        | 'month_closings'
        | 'staff'
        | 'staff-member'
        | 'staff_member'
        | 'api-key'
        | 'api_key'
        | 'api-keys'
        | 'api_keys'
        | null;
      /**
       * Entity
       * Format: uuid
       */
      entity_id: string | null;
      /**
       * Property
       * Format: uuid
       * @description Its subject's
       */
      property_id: string | null;
      /**
       * Room
       * Format: uuid
       * @description Its subject's
       */
      room_id: string | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'open' | 'done';
      /**
       * Completed on
       * Format: date
       */
      completed_on: string | null;
      /** @example TSK-0001 */
      task_number: string;
      /** About */
      subject: components['schemas']['RecordLink'] | null;
      property: components['schemas']['PropertySummary'] | null;
      room: components['schemas']['RoomSummary'] | null;
      assignee: components['schemas']['Colleague'] | null;
      /** @description Its text is gone for good */
      erased: boolean;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('complete' | 'reopen' | 'edit' | 'delete')[];
    };
    ReopenTask: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateTask: {
      /** Title */
      title: string;
      /** Description */
      description?: string | null;
      /**
       * Due date
       * Format: date
       */
      due_date?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Entity type
       * @enum {string|null}
       */
      entity_type?:
        | 'property'
        | 'properties'
        | 'property-lease'
        | 'property_lease'
        | 'lease'
        | 'property-leases'
        | 'property_leases'
        | 'room'
        | 'rooms'
        | 'tenancy'
        | 'tenancies'
        | 'landlord'
        | 'landlords'
        | 'tenant'
        | 'tenants'
        | 'agent'
        | 'agents'
        | 'vendor'
        | 'vendors'
        | 'contact'
        | 'others'
        | 'contacts'
        | 'document'
        | 'documents'
        | 'rent-run'
        | 'rent_run'
        | 'rent-runs'
        | 'rent_runs'
        | 'invoice'
        | 'invoices'
        | 'receipt'
        | 'receipts'
        | 'adjustment'
        | 'adjustments'
        | 'settlement'
        | 'settlements'
        | 'bill'
        | 'bills'
        | 'payment'
        | 'payments'
        | 'payment-batch'
        | 'payment_batch'
        | 'payment-batches'
        | 'payment_batches'
        | 'commission'
        | 'commissions'
        | 'recurring-bill'
        | 'recurring_bill'
        | 'recurring-bills'
        | 'recurring_bills'
        | 'charge'
        | 'charges'
        | 'hand-back'
        | 'hand_back'
        | 'hand-backs'
        | 'hand_backs'
        | 'landlord-receipt'
        | 'landlord_receipt'
        | 'landlord-receipts'
        | 'landlord_receipts'
        | 'ticket'
        | 'tickets'
        | 'work-order'
        | 'work_order'
        | 'maintenance'
        | 'service'
        | 'services'
        | 'bank-line'
        | 'bank_line'
        | 'bank-lines'
        | 'bank_lines'
        | 'bank-rule'
        | 'bank_rule'
        | 'bank-rules'
        | 'bank_rules'
        | 'statement-balance'
        | 'statement_balance'
        | 'statement-balances'
        | 'statement_balances'
        | 'bank-account'
        | 'bank_account'
        | 'bank-accounts'
        | 'bank_accounts'
        | 'late-fee'
        | 'late_fee'
        | 'late-fees'
        | 'late_fees'
        | 'added-account'
        | 'added_account'
        | 'ledger-account'
        | 'ledger_account'
        | 'added-accounts'
        | 'added_accounts'
        | 'xero-code'
        | 'xero_code'
        | 'built-in-account'
        | 'built_in_account'
        | 'xero-codes'
        | 'xero_codes'
        | 'month-closing'
        | 'month_closing'
        | 'month'
        | 'month-closings'
        | 'month_closings'
        | 'staff'
        | 'staff-member'
        | 'staff_member'
        | 'api-key'
        | 'api_key'
        | 'api-keys'
        | 'api_keys'
        | null;
      /**
       * Entity
       * Format: uuid
       */
      entity_id?: string | null;
    };
    CorrectTask: {
      /** Title */
      title?: string;
      /** Description */
      description?: string | null;
      /**
       * Due date
       * Format: date
       */
      due_date?: string | null;
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    AgendaOwner: {
      /** Format: uuid */
      id: string;
      name: string;
      is_vendor: boolean;
    };
    OpenWork: {
      /** @enum {string} */
      resource: 'tasks' | 'tickets' | 'maintenance';
      /** Format: uuid */
      id: string;
      version: number;
      /** @example WO-0001 */
      display_id: string;
      title: string;
      /** @example in_progress */
      status: string;
      available_actions: string[];
      /** Format: date */
      due_date: string | null;
      /** @description HH:MM */
      time: string | null;
      /**
       * @description A work order has its ticket's
       * @enum {string|null}
       */
      priority: 'urgent' | 'high' | 'normal' | 'low' | null;
      property: components['schemas']['PropertySummary'] | null;
      room: components['schemas']['RoomSummary'] | null;
      assignee: components['schemas']['Colleague'] | null;
      /** @description Of a ticket */
      open_work_orders: number;
      /** @description Of a ticket */
      done_work_orders: number;
      vendor_name: string | null;
      /** @description The record that a task is about, unless that is its place */
      subject: string | null;
    };
    RecordPointer: {
      /** @example rooms */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example R-0001 */
      display_id: string;
      /** Format: uuid */
      parent_id: string | null;
    };
    Notification: {
      /**
       * Format: uuid
       * @description Of this occurrence. A later one has another
       */
      id: string;
      /** @enum {string} */
      kind:
        | 'property_lease_expiry'
        | 'stamp_duty_due'
        | 'tenancy_expiry'
        | 'visa_expiry'
        | 'student_pass_expiry'
        | 'tenancy_without_terms'
        | 'upload_rejected'
        | 'batch_awaits_approval'
        | 'recurring_bill_stopped'
        | 'recurring_bill_outlasts_lease'
        | 'bill_may_be_doubled'
        | 'rent_overdue'
        | 'landlord_deposit_overdue'
        | 'urgent_ticket';
      /** @example Tenancy expires on 31 Jan 2027 */
      message: string;
      /** @example CMR01, Marina Court */
      subject: string;
      /** Format: date */
      due_date: string | null;
      overdue: boolean;
      record: components['schemas']['RecordPointer'];
      /** @description In dollars */
      amount: number | null;
      importance: number;
      /** @description A trifle, such as a debt under $10 */
      is_minor: boolean;
      /** @description About a record that is itself assigned, so it takes no action */
      is_about_work: boolean;
      assignee: components['schemas']['Colleague'] | null;
      /**
       * Format: date
       * @description The day on which it comes back
       */
      snoozed_until: string | null;
    };
    WorkItem: {
      work: components['schemas']['OpenWork'] | null;
      notification: components['schemas']['Notification'] | null;
      /** @description It was assigned to somebody who has left, or can no longer do it */
      needs_new_owner: boolean;
    };
    AgendaGroup: {
      total: number;
      items: components['schemas']['WorkItem'][];
      /** @enum {string} */
      name: 'overdue' | 'today' | 'week' | 'undated' | 'later' | 'minor' | 'snoozed';
    };
    AgendaSection: {
      /** @description Null for what is unassigned */
      owner: components['schemas']['AgendaOwner'] | null;
      /** @description Those that are not empty */
      groups: components['schemas']['AgendaGroup'][];
    };
    WorkItems: {
      total: number;
      items: components['schemas']['WorkItem'][];
    };
    WorkAgenda: {
      /**
       * Format: date
       * @description In Singapore
       */
      today: string;
      /** @description The unassigned, colleagues, and vendors */
      sections: components['schemas']['AgendaSection'][];
      /** @description Urgent tickets that nobody has taken, whoever the owner is */
      urgent: components['schemas']['WorkItems'];
    };
    CalendarEntry: {
      /** @example maintenance */
      resource: string;
      /** Format: uuid */
      id: string;
      title: string | null;
      place: string | null;
      /** @description HH:MM */
      time: string | null;
      is_done: boolean;
    };
    CalendarGroup: {
      /** Format: date */
      date: string;
      /** @example move_in */
      kind: string;
      total: number;
      entries: components['schemas']['CalendarEntry'][];
    };
    ImportForm: {
      /**
       * Format: binary
       * @description CSV, XLSX, XLS or ODS
       */
      file: string;
      /**
       * @description A JSON object from headers to fields, or to null to leave a column out
       * @example {"Rental": "monthly_rent"}
       */
      mapping?: string;
    };
    ImportError: {
      /** @description As the spreadsheet numbers it */
      row: number;
      /** @description The header, or a field's name if the file has no column for it */
      column: string | null;
      message: string;
    };
    MatchedColumn: {
      header: string;
      /** @description Null if it is left out */
      field: string | null;
    };
    PreviewRow: {
      row: number;
      /** @description One for each of the columns */
      cells: string[];
    };
    ImportReport: {
      /** @description Rows that became a record, or in a dry run would */
      created: number;
      /** @description Rows that are a record already */
      unchanged: number;
      errors: components['schemas']['ImportError'][];
      warnings: string[];
      /** @description With errors, what they led to */
      message?: string;
      columns: components['schemas']['MatchedColumn'][];
      /** @description In a dry run: the first wrong rows, or with none the first rows */
      preview?: components['schemas']['PreviewRow'][];
    };
    ImportField: {
      /** @example monthly_rent */
      field: string;
      /** @example Monthly rent */
      label: string;
      /** @enum {string} */
      kind: 'text' | 'money' | 'day' | 'number' | 'flag';
      /** @description For a new record */
      required: boolean;
      in_template: boolean;
      choices?: string[];
      description?: string;
    };
    Candidate: {
      /** @example tenancies */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example T-0001 */
      reference: string;
      /** @description The tenant, payee or landlord */
      name: string | null;
      /** @example Marina Court, CMR01 */
      place: string;
      /** Format: date */
      date: string;
      amount: number;
    };
    MatchPart: {
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id?: string | null;
      /**
       * Receipt
       * Format: uuid
       */
      receipt_id?: string | null;
      /**
       * Bill
       * Format: uuid
       */
      bill_id?: string | null;
      /**
       * Payment
       * Format: uuid
       */
      payment_id?: string | null;
      /**
       * Payment batch
       * Format: uuid
       */
      payment_batch_id?: string | null;
      /**
       * Payee
       * Format: uuid
       * @description With a batch: only this payee's transfer
       */
      payee_id?: string | null;
      /**
       * Landlord's debt
       * Format: uuid
       * @description The id of a row of landlord-debts
       */
      landlord_debt_id?: string | null;
      /**
       * Landlord receipt
       * Format: uuid
       */
      landlord_receipt_id?: string | null;
      /**
       * Amount
       * @description The part of the line. As much as fits, unless given
       */
      amount?: number | null;
      /**
       * Bank charge
       * @description What the bank kept of money in, or added to money out
       */
      bank_charge?: number | null;
      /**
       * New
       * @description Records new money even where the same was entered by hand
       */
      is_new?: boolean | null;
      /**
       * Return
       * @description The bank sent all of this receipt or payment back
       */
      is_return?: boolean | null;
    };
    MatchBankLine: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** Parts */
      parts: components['schemas']['MatchPart'][];
    };
    MatchView: {
      /** @example tenancies */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example T-0001 */
      reference: string;
      /** @description The tenant, payee or landlord */
      name: string | null;
      /** @example Marina Court, CMR01 */
      place: string;
      amount: number;
      /** @description False for one that had been entered by hand */
      is_made: boolean;
      /** @description The line sends it back */
      is_return: boolean;
      /** @description What the bank kept of money in, or added to money out. Negative where a return takes it back */
      bank_charge: number;
      /**
       * Format: uuid
       * @description Of a payment that a batch made
       */
      batch_id: string | null;
      /** @description Of that batch */
      batch_number: string | null;
    };
    SuggestedEntry: {
      /** @enum {string} */
      resource: 'receipts' | 'payments' | 'landlord-receipts';
      /** Format: uuid */
      id: string;
      /** @example RCT-000001 */
      reference: string;
      /** Format: date */
      date: string;
      /** @description For a link, the part that no line shows yet */
      amount: number;
      /** @description All of the receipt or payment */
      total: number;
    };
    SuggestedOption: {
      /** @enum {string} */
      action: 'record' | 'link' | 'return';
      /** @description What a link or a return is about */
      entries: components['schemas']['SuggestedEntry'][];
      /** @description The difference between the line and its entries */
      bank_charge: number;
    };
    Suggestion: {
      /** @example tenancies */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example T-0001 */
      reference: string;
      /** @description The tenant, payee or landlord */
      name: string | null;
      /** @example Marina Court, CMR01 */
      place: string;
      /** @enum {string} */
      reason: 'reference' | 'earlier_match' | 'name' | 'return';
      /** @description What the tenancy owes, or what is owed on the bill */
      owed: number;
      /** @description The same, of the tenancy's whole account */
      account_owed: number;
      /**
       * Format: date
       * @description Null unless a bill
       */
      bill_date: string | null;
      /** @description The likeliest first */
      options: components['schemas']['SuggestedOption'][];
    };
    LineCategory: {
      /** @example bank_charges */
      account: string;
      /** @example Bank charges */
      account_name: string;
      /**
       * Format: uuid
       * @description Of a property, or the company
       */
      property_id: string;
      /** @example Company */
      place: string;
      amount: number;
    };
    LineTransfer: {
      /**
       * Format: uuid
       * @description The other account
       */
      bank_account_id: string;
      /** @description That account's */
      name: string;
      amount: number;
      /**
       * Format: uuid
       * @description The other account's line, once the two are paired
       */
      line_id: string | null;
      /** @description Of that line */
      line_number: string | null;
    };
    OtherSuggestion: {
      /** @enum {string} */
      reason:
        | 'other_side'
        | 'approved_batch'
        | 'paid_batch'
        | 'returned_batch'
        | 'landlord_receipt'
        | 'landlord_debt'
        | 'rule';
      /**
       * @description Of its source
       * @example bank-rules
       */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example BR-0001 */
      reference: string;
      /** @description The account, the batch, its payee, or the landlord */
      name: string;
      /** @description The property */
      place: string | null;
      /** Format: date */
      date: string | null;
      /** @description Of the transfer, the receipt or the debt */
      amount: number;
      /** @description False where it needs a closer look */
      is_likely: boolean;
      /**
       * @description What accepts it
       * @enum {string}
       */
      action: 'categorise' | 'transfer' | 'match';
      /** @description That action's request */
      body: {
        [key: string]: unknown;
      };
    };
    BankLineView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Bank account */
      bank_account: string;
      /**
       * Date
       * Format: date
       */
      date: string;
      /**
       * Amount
       * @description Negative for money out
       */
      amount: number;
      /** Description */
      description: string;
      /** @example BL-000001 */
      line_number: string;
      /**
       * Format: uuid
       * @description The same for the lines of one import
       */
      statement_id: string;
      /** @enum {string} */
      status: 'suggested' | 'unmatched' | 'matched' | 'ignored' | 'categorised' | 'transferred';
      /** @description What is left to match, without its sign */
      unmatched: number;
      ignored_because: string | null;
      /**
       * @description Why the import left it to a person
       * @enum {string|null}
       */
      doubt:
        'unbalanced' | 'repeat' | 'several_accounts' | 'entered' | 'return' | 'cancelled' | null;
      /** @description The earlier line that it may repeat */
      may_repeat: string | null;
      /** @description That earlier line is ignored */
      is_repeat_ignored: boolean;
      matches: components['schemas']['MatchView'][];
      /** @description The likeliest first */
      suggestions: components['schemas']['Suggestion'][];
      categories: components['schemas']['LineCategory'][];
      transfer: components['schemas']['LineTransfer'] | null;
      /** @description Those that are not a tenancy or a bill */
      other_suggestions: components['schemas']['OtherSuggestion'][];
    };
    CategoriseBankLine: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Amount
       * @description All that is left of the line, unless given
       */
      amount?: number | null;
      /**
       * Rule
       * @description Suggests the same for each line that has all of these words
       */
      rule_description?: string | null;
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account: string;
      /**
       * Property
       * Format: uuid
       * @description The company, unless given
       */
      property_id?: string | null;
    };
    TransferBankLine: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Amount
       * @description All that is left of the line, unless given
       */
      amount?: number | null;
      /**
       * Rule
       * @description Suggests the same for each line that has all of these words
       */
      rule_description?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description The other account, which may be cash
       */
      bank_account_id: string;
      /**
       * Other side
       * Format: uuid
       * @description The other account's line. Unless given, the nearest within 14 days
       */
      line_id?: string | null;
    };
    IgnoreBankLine: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /** Reason */
      reason?: string | null;
    };
    UnmatchBankLine: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    BankRuleView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Words
       * @description A line must have all of them, in any order
       */
      description: string;
      /**
       * Direction
       * @enum {string}
       */
      direction: 'in' | 'out';
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account: string | null;
      /**
       * Property
       * Format: uuid
       * @description The company, unless given
       */
      property_id: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description The other side of a transfer, in place of an account
       */
      bank_account_id: string | null;
      /** @example BR-0001 */
      rule_number: string;
      /** @description Null for a transfer, and once the account is deleted */
      account_name: string | null;
      /** Property */
      property: components['schemas']['RecordLink'] | null;
      /** Bank account */
      bank_account: components['schemas']['RecordLink'] | null;
      /** @description It named a person who was erased, and suggests nothing */
      erased: boolean;
    };
    CreateBankRule: {
      /**
       * Words
       * @description A line must have all of them, in any order
       */
      description: string;
      /**
       * Direction
       * @enum {string}
       */
      direction: 'in' | 'out';
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account?: string | null;
      /**
       * Property
       * Format: uuid
       * @description The company, unless given
       */
      property_id?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description The other side of a transfer, in place of an account
       */
      bank_account_id?: string | null;
    };
    CorrectBankRule: {
      /**
       * Words
       * @description A line must have all of them, in any order
       */
      description?: string;
      /**
       * Direction
       * @enum {string}
       */
      direction?: 'in' | 'out';
      /**
       * Account
       * @description A code of the chart of accounts, such as office
       */
      account?: string | null;
      /**
       * Property
       * Format: uuid
       * @description The company, unless given
       */
      property_id?: string | null;
      /**
       * Bank account
       * Format: uuid
       * @description The other side of a transfer, in place of an account
       */
      bank_account_id?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    StatementForm: {
      /**
       * Bank account
       * @description Your own name for it. The first, unless given
       */
      bank_account?: string | null;
      /**
       * Mapping
       * @description A `Layout` as JSON, where the columns are not known. The account remembers it
       */
      mapping?: string | null;
      /** Format: binary */
      file: string;
    };
    StatementImport: {
      /**
       * Format: uuid
       * @description A filter of bank-lines
       */
      statement_id: string;
      bank_account: string;
      imported: number;
      /** @description Lines that were there already */
      duplicates: number;
      /** @description Of the imported ones */
      matched: number;
      warnings?: string[];
    };
    Layout: {
      /** @description The day */
      date?: string | null;
      /** @description Joined in this order */
      description: string[];
      /** @description Money out */
      debit?: string | null;
      /** @description Money in */
      credit?: string | null;
      /** @description In place of those two, negative for money out */
      amount?: string | null;
      /** @description Says DR or CR of each amount */
      direction?: string | null;
      /** @description After the row, its day or the statement */
      balance?: string | null;
      /** @description Before the row, its day or the statement */
      opening_balance?: string | null;
      /** @description Say whether the money moved */
      status?: string[];
      /** @description Have to say SGD */
      currency?: string[];
      /** @description What the bank charged */
      fee?: string[];
      /** @description Mean nothing, whatever they look like */
      ignore?: string[];
      /** @description To the preview's questions, by their keys */
      answers?: {
        [key: string]: string;
      };
    };
    QuestionOption: {
      value: string;
      label: string;
    };
    StatementQuestion: {
      /** @description Its name in the mapping's `answers` */
      key: string;
      text: string;
      options: components['schemas']['QuestionOption'][];
      answer: string | null;
    };
    RowError: {
      /** @description As a spreadsheet shows it */
      row: number;
      column: string;
      message: string;
    };
    PreviewLine: {
      /** Format: date */
      date: string;
      amount: number;
      description: string;
      is_duplicate: boolean;
      /** @description It is new, but like a stored line */
      may_repeat: boolean;
    };
    StatementPreview: {
      bank_account: string;
      headers: string[];
      /** @description A cell from under each header */
      samples: string[];
      mapping: components['schemas']['Layout'];
      /** @description The mapping is the account's last */
      is_remembered: boolean;
      /** @description Each needs an answer before the import */
      questions: components['schemas']['StatementQuestion'][];
      /** @description What is wrong with the mapping */
      problem: string | null;
      /** @description The first 100 */
      errors: components['schemas']['RowError'][];
      warnings: string[];
      /** @description Lines that are new */
      imported: number;
      duplicates: number;
      money_in: number;
      money_out: number;
      /** @description The last that the file itself states */
      closing_balance: number | null;
      /** @description The first 20 */
      lines: components['schemas']['PreviewLine'][];
    };
    BankAccount: {
      name: string;
      /** Format: date */
      last_date: string;
      /** @description Lines that are still to be matched */
      open: number;
    };
    MoneyAccountBalance: {
      /**
       * Format: uuid
       * @description Null until one is added
       */
      bank_account_id: string | null;
      name: string;
      /** @description In the books, at the month's end */
      balance: number;
    };
    ReconcilingItem: {
      /** @example receipts */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example RCT-000001 */
      reference: string;
      /** Format: date */
      date: string | null;
      /** @description A line's text, or the tenant or payee */
      description: string | null;
      /** @description Positive where the books have more than the bank */
      amount: number;
    };
    ReconcilingGroup: {
      /** @enum {string} */
      kind:
        | 'not_on_statement'
        | 'shown_later'
        | 'recorded_later'
        | 'counts_later'
        | 'reversed_later'
        | 'unmatched'
        | 'ignored'
        | 'other_account'
        | 'opening_changed';
      count: number;
      /** @description Of all its items */
      total: number;
      /** @description The 100 latest. The file has all */
      items: components['schemas']['ReconcilingItem'][];
    };
    SuggestedOpening: {
      /** Format: date */
      opening_date: string;
      /** @description In SGD */
      opening_balance: number;
    };
    BankReconciliation: {
      account: components['schemas']['RecordLink'];
      /** @example 2026-03 */
      month: string;
      /** @description Its two balances no longer change */
      is_closed: boolean;
      /** @enum {string} */
      status:
        | 'agreed'
        | 'unused'
        | 'before_opening'
        | 'no_statement'
        | 'unexplained'
        | 'items_to_clear'
        | 'part_month';
      /** @description The status as a sentence */
      summary: string;
      /**
       * Format: date
       * @description The month's last day for which the bank has stated a balance
       */
      statement_date: string | null;
      /** @description At the end of that day */
      statement_balance: number | null;
      /** @description Staff typed it in */
      is_typed: boolean;
      /** @description At the month's end */
      book_balance: number;
      groups: components['schemas']['ReconcilingGroup'][];
      /** @description Null where there is nothing to compare */
      unexplained: number | null;
      /** @description Where to look for what is unexplained */
      advice: string[];
      /** @description From the first statement */
      suggested_opening: components['schemas']['SuggestedOpening'] | null;
    };
    SetOpeningBalance: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Opening balance
       * @description In SGD
       */
      opening_balance?: number | null;
      /**
       * Opening date
       * Format: date
       */
      opening_date?: string | null;
    };
    MoneyAccountView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Name */
      name: string;
      /** Bank name */
      banking_bank_name: string | null;
      /** Account number */
      banking_account_number: string | null;
      /** Account holder */
      banking_account_name: string | null;
      /**
       * Opening balance
       * @description What the account held at the start of the opening date
       */
      opening_balance: number | null;
      /**
       * Opening date
       * Format: date
       */
      opening_date: string | null;
      /**
       * Archived
       * @description No form offers it
       */
      is_archived: boolean | null;
      /** @example BA-0001 */
      display_id: string;
      /** @description It has what names no account */
      is_main: boolean;
      is_cash: boolean;
      /** @description The opening balance, less what the books held before its date */
      opening_entry: number;
    };
    SetClosingBalance: {
      /**
       * Month
       * @example 2026-03
       */
      month: string;
      /**
       * Closing balance
       * @description On the bank's statement, at the end of the month's last day. Null clears it
       */
      balance?: number | null;
    };
    CreateBankAccount: {
      /** Name */
      name: string;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account holder */
      banking_account_name?: string | null;
      /**
       * Opening balance
       * @description What the account held at the start of the opening date
       */
      opening_balance?: number | null;
      /**
       * Opening date
       * Format: date
       */
      opening_date?: string | null;
      /**
       * Archived
       * @description No form offers it
       */
      is_archived?: boolean | null;
    };
    CorrectBankAccount: {
      /** Name */
      name?: string;
      /** Bank name */
      banking_bank_name?: string | null;
      /** Account number */
      banking_account_number?: string | null;
      /** Account holder */
      banking_account_name?: string | null;
      /**
       * Opening balance
       * @description What the account held at the start of the opening date
       */
      opening_balance?: number | null;
      /**
       * Opening date
       * Format: date
       */
      opening_date?: string | null;
      /**
       * Archived
       * @description No form offers it
       */
      is_archived?: boolean | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    MoveReceipt: {
      /**
       * Bank account
       * Format: uuid
       */
      bank_account_id: string;
    };
    MoveLandlordReceipt: {
      /**
       * Bank account
       * Format: uuid
       */
      bank_account_id: string;
    };
    MovePayment: {
      /**
       * Bank account
       * Format: uuid
       */
      bank_account_id: string;
    };
    LateFeeView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Tenancy
       * Format: uuid
       */
      tenancy_id: string;
      /**
       * Property
       * Format: uuid
       */
      property_id: string;
      /**
       * Rent month
       * @description The month that the rent is for
       * @example 2026-03
       */
      month: string;
      /**
       * Rent invoice
       * Format: uuid
       */
      rent_invoice_id: string;
      /**
       * Fee invoice
       * Format: uuid
       * @description Null if it was never charged
       */
      invoice_id: string | null;
      /**
       * Date
       * Format: date
       * @description When it was charged, or else waived
       */
      date: string;
      /**
       * Overdue rent
       * @description In SGD
       */
      overdue_rent: number | null;
      /**
       * Fee
       * @description Null if it was waived before it was due
       */
      amount: number | null;
      /**
       * Waived on
       * Format: date
       */
      waived_on: string | null;
      /** Waived because */
      waive_reason: string | null;
      /** @example FEE-0001 */
      late_fee_number: string;
      /** @enum {string} */
      status: 'charged' | 'waived' | 'cancelled';
      tenancy: components['schemas']['TenancySummary'];
      property: components['schemas']['PropertySummary'];
      rent_invoice: components['schemas']['RecordLink'];
      /** Fee invoice */
      invoice: components['schemas']['RecordLink'] | null;
      /** @description The fee, net of credit notes and voids */
      charged: number;
      /** @description What is still to be received */
      outstanding: number;
    };
    WaiveLateFee: {
      /** Reason */
      reason: string;
    };
    ChargeLateFees: {
      /**
       * Date
       * Format: date
       * @description The fees are dated and due on this day
       */
      date: string;
      /**
       * Dry run
       * @description Only says what it would charge
       */
      dry_run?: boolean | null;
    };
    LateFeeItem: {
      /** Format: uuid */
      rent_invoice_id: string;
      /** @example INV-000001 */
      rent_invoice_number: string;
      /** Format: uuid */
      tenancy_id: string;
      /** @example Marina Court, CMR01 */
      place: string;
      /** @description The tenant's */
      name: string | null;
      /**
       * @description The month that the rent is for
       * @example 2026-03
       */
      month: string;
      /**
       * Format: date
       * @description The rent's
       */
      due_date: string;
      days_overdue: number;
      /** @description In SGD */
      overdue_rent: number;
      /** @description The fee */
      amount: number;
    };
    SkippedLateFee: {
      /** Format: uuid */
      rent_invoice_id: string;
      /** @example INV-000001 */
      rent_invoice_number: string;
      /** Format: uuid */
      tenancy_id: string;
      /** @example Marina Court, CMR01 */
      place: string;
      /** @description The tenant's */
      name: string | null;
      /**
       * @description The month that the rent is for
       * @example 2026-03
       */
      month: string;
      /**
       * Format: date
       * @description The rent's
       */
      due_date: string;
      days_overdue: number;
      /** @description In SGD */
      overdue_rent: number;
      /** @description The fee */
      amount: number;
      /** @enum {string} */
      reason: 'suggested_line' | 'unmatched_line' | 'tenancy_ended';
      /**
       * Format: uuid
       * @description The line that may be the payment
       */
      bank_line_id: string | null;
      bank_line_number: string | null;
    };
    LateFeeRun: {
      /** Format: date */
      date: string;
      /** @description The rule in force, as a sentence */
      rule: string;
      count: number;
      /** @description In SGD */
      total: number;
      items: components['schemas']['LateFeeItem'][];
      skipped_count: number;
      skipped: components['schemas']['SkippedLateFee'][];
    };
    LateFeeTotals: {
      /** @description Net of credit notes and voids */
      charged: number;
      /** @description In SGD */
      outstanding: number;
      /** @description Before or after they were charged */
      waived: number;
    };
    NextRentRun: {
      /**
       * Format: date
       * @description Null while automatic runs are off
       */
      date: string | null;
      /**
       * @description What it bills
       * @example 2026-03
       */
      month: string | null;
    };
    RetireAddedAccount: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    AddedAccountView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /** Name */
      name: string;
      /**
       * Type
       * @enum {string}
       */
      type: 'asset' | 'liability' | 'equity' | 'income' | 'cost';
      /**
       * Code
       * @description Names it in the journal and the API, such as insurance
       */
      code: string;
      /**
       * Xero code
       * @description A code in your chart of accounts in Xero
       */
      xero_code: string | null;
      /**
       * Status
       * @enum {string}
       */
      status: 'active' | 'retired';
      /** @example GL-0001 */
      account_id: string;
      /** @description What its status and the caller's role allow: transitions, `edit` and `delete` */
      available_actions: ('retire' | 'reactivate' | 'edit' | 'delete')[];
    };
    ReactivateAddedAccount: {
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    CreateAddedAccount: {
      /** Name */
      name: string;
      /**
       * Type
       * @enum {string}
       */
      type: 'asset' | 'liability' | 'equity' | 'income' | 'cost';
      /**
       * Code
       * @description Names it in the journal and the API, such as insurance
       */
      code: string;
      /**
       * Xero code
       * @description A code in your chart of accounts in Xero
       */
      xero_code?: string | null;
    };
    CorrectAddedAccount: {
      /** Name */
      name?: string;
      /**
       * Xero code
       * @description A code in your chart of accounts in Xero
       */
      xero_code?: string | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    AccountView: {
      /** Format: uuid */
      id: string;
      /** @example bank_charges */
      code: string;
      /** @example Bank charges */
      name: string;
      /** @enum {string} */
      type: 'asset' | 'liability' | 'equity' | 'income' | 'cost';
      /** @description Its place in the chart, from 1 */
      rank: number;
      /** @enum {string} */
      status: 'active' | 'retired';
      /** @description Its own, or else the one in the settings */
      xero_code: string | null;
      /** @description The one that it was given itself */
      own_xero_code: string | null;
      /** @description A bill or a bank line may name it */
      is_postable: boolean;
      /**
       * Format: uuid
       * @description Null for a built-in account
       */
      added_account_id: string | null;
    };
    SetXeroCode: {
      /**
       * Xero code
       * @description A code in your chart of accounts in Xero
       */
      xero_code?: string | null;
    };
    OpenItem: {
      /** @enum {string} */
      check: 'rent_run' | 'utilities_recharged' | 'nothing_unmatched' | 'bank_agreed';
      /** @description How many things are left to do */
      count: number;
    };
    MonthChange: {
      /** @enum {string} */
      action: 'closed' | 'reopened';
      /**
       * @description The month that was chosen, which may have taken this one along
       * @example 2026-03
       */
      month: string;
      /** Format: date-time */
      at: string;
      by: components['schemas']['Person'] | null;
      /** @description Why it was reopened */
      reason: string | null;
      /** @description What the checklist still showed at the closing */
      open_items: components['schemas']['OpenItem'][];
    };
    MonthView: {
      /**
       * @description The month itself
       * @example 2026-03
       */
      id: string;
      /** @example 2026-03 */
      month: string;
      /** @enum {string} */
      status: 'open' | 'closed';
      /** @description In Singapore. Only then can it be closed */
      has_ended: boolean;
      /** @description In SGD */
      income: number;
      /** @description In SGD */
      costs: number;
      /** @description Income less costs */
      profit: number;
      /** @description Its closings and reopenings, newest first */
      closings: components['schemas']['MonthChange'][];
    };
    ClosedThrough: {
      /** @description The last closed month. Every month before it is closed too */
      closed_through: string | null;
    };
    MonthCheck: {
      /** @enum {string} */
      check: 'rent_run' | 'utilities_recharged' | 'nothing_unmatched' | 'bank_agreed';
      /** @description How many things are left to do */
      count: number;
      /** @description The first of the records that need attention */
      records: components['schemas']['RecordLink'][];
      /** @description What is wrong, where a count does not say it */
      notes: string[];
    };
    MonthWithChecklist: {
      /**
       * @description The month itself
       * @example 2026-03
       */
      id: string;
      /** @example 2026-03 */
      month: string;
      /** @enum {string} */
      status: 'open' | 'closed';
      /** @description In Singapore. Only then can it be closed */
      has_ended: boolean;
      /** @description In SGD */
      income: number;
      /** @description In SGD */
      costs: number;
      /** @description Income less costs */
      profit: number;
      /** @description Its closings and reopenings, newest first */
      closings: components['schemas']['MonthChange'][];
      /** @description Covers the open months before it too. Empty once it is closed */
      checklist: components['schemas']['MonthCheck'][];
    };
    ReopenMonth: {
      /** Reason */
      reason: string;
    };
    ChangeOwnName: {
      /** Name */
      name: string;
    };
    ChangeOwnPassword: {
      /**
       * Current password
       * Format: password
       */
      current_password: string;
      /**
       * New password
       * Format: password
       */
      password: string;
    };
    LinkToken: {
      /**
       * Token
       * @description What follows the # in the link
       */
      token: string;
    };
    ChoosePassword: {
      /**
       * Token
       * @description What follows the # in the link
       */
      token: string;
      /**
       * Password
       * Format: password
       */
      password: string;
    };
    Assignee: {
      /** Format: uuid */
      id: string;
      name: string;
      /** @enum {string} */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
    };
    InviteStaff: {
      /**
       * Email
       * Format: email
       */
      email: string;
      /** Name */
      name: string;
      /**
       * Role
       * @enum {string}
       */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
    };
    StaffWithLink: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Email
       * Format: email
       */
      email: string;
      /** Name */
      name: string;
      /**
       * Role
       * @enum {string}
       */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
      /** @example S-0001 */
      staff_id: string;
      /**
       * @description Pending until a password is chosen
       * @enum {string}
       */
      status: 'active' | 'pending' | 'deactivated';
      /** Format: date-time */
      link_expires_at: string | null;
      has_two_factor: boolean;
      /**
       * @description Where they choose a password. Null when a request is repeated
       * @example /set-password#…
       */
      link: string | null;
    };
    StaffView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Email
       * Format: email
       */
      email: string;
      /** Name */
      name: string;
      /**
       * Role
       * @enum {string}
       */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
      /** @example S-0001 */
      staff_id: string;
      /**
       * @description Pending until a password is chosen
       * @enum {string}
       */
      status: 'active' | 'pending' | 'deactivated';
      /** Format: date-time */
      link_expires_at: string | null;
      has_two_factor: boolean;
    };
    AddStaff: {
      /**
       * Email
       * Format: email
       */
      email: string;
      /** Name */
      name: string;
      /**
       * Role
       * @enum {string}
       */
      role: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
      /**
       * Password
       * Format: password
       */
      password: string;
    };
    CorrectStaff: {
      /**
       * Email
       * Format: email
       */
      email?: string;
      /** Name */
      name?: string;
      /**
       * Role
       * @enum {string}
       */
      role?: 'admin' | 'staff' | 'viewer' | 'operations' | 'field';
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    TwoFactorStatus: {
      is_on: boolean;
      /** @description By the settings, of everybody */
      is_required: boolean;
      recovery_codes_left: number;
    };
    PasswordCheck: {
      /**
       * Current password
       * Format: password
       */
      current_password: string;
    };
    TwoFactorSetup: {
      /** @description In Base32, to type into an authenticator app */
      key: string;
      /** @example otpauth://totp/… */
      uri: string;
      /** @description The URI as an image, in a data URL */
      qr_code: string;
      /** @description Send it back with a code, in this session and within 30 minutes */
      setup_token: string;
    };
    SetupConfirmation: {
      /** Setup token */
      setup_token: string;
      /**
       * Code
       * @description What the app shows now
       */
      code: string;
    };
    RecoveryCodes: {
      /** @description Each works once. They are never shown again */
      recovery_codes: string[];
    };
    CreateApiKey: {
      /**
       * Name
       * @description What uses the key
       */
      name: string;
    };
    NewApiKey: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Name
       * @description What uses the key
       */
      name: string;
      /** @example K-0001 */
      api_key_id: string;
      /** @enum {string} */
      status: 'active' | 'revoked';
      /** @description The last four characters of the secret */
      secret_ending: string;
      /** @description Null when a request is repeated */
      secret: string | null;
    };
    ApiKeyView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Name
       * @description What uses the key
       */
      name: string;
      /** @example K-0001 */
      api_key_id: string;
      /** @enum {string} */
      status: 'active' | 'revoked';
      /** @description The last four characters of the secret */
      secret_ending: string;
    };
    SettingsView: {
      /** Operator name */
      operator_name: string | null;
      /** Address */
      operator_address: string | null;
      /** UEN */
      operator_uen: string | null;
      /**
       * PayNow proxy
       * @description The mobile number or UEN that tenants pay to
       */
      paynow_proxy: string | null;
      /**
       * Xero account for rent
       * @description A code in your chart of accounts in Xero
       */
      xero_rent_account: string | null;
      /**
       * Xero account for utilities
       * @description A code in your chart of accounts in Xero
       */
      xero_utilities_account: string | null;
      /**
       * Xero account for other charges
       * @description A code in your chart of accounts in Xero
       */
      xero_other_account: string | null;
      /**
       * Xero account for deposits
       * @description A code in your chart of accounts in Xero
       */
      xero_deposit_account: string | null;
      /**
       * Xero tax type
       * @description The name of a tax rate in your Xero organisation
       */
      xero_tax_type: string | null;
      /**
       * Late fee amount
       * @description In SGD, in place of a percentage
       */
      late_fee_amount: number | null;
      /**
       * Late fee percent
       * @description Of the overdue rent
       */
      late_fee_percent: number | null;
      /**
       * Grace days
       * @description How long rent may be overdue without a fee
       */
      late_fee_grace_days: number | null;
      /** Utilities on the next rent invoice */
      utilities_with_rent: boolean | null;
      /**
       * Automatic rent run day
       * @description The day of the month on which next month's rent is run. Null turns it off
       */
      rent_run_day: number | null;
      /** Require two-factor sign-in */
      require_two_factor: boolean | null;
      /**
       * Format: uuid
       * @description Null until saved
       */
      id: string | null;
      version: number;
      /** @description SHA-256 of the logo, if there is one */
      logo_checksum: string | null;
    };
    ChangeSettings: {
      /** Operator name */
      operator_name?: string | null;
      /** Address */
      operator_address?: string | null;
      /** UEN */
      operator_uen?: string | null;
      /**
       * PayNow proxy
       * @description The mobile number or UEN that tenants pay to
       */
      paynow_proxy?: string | null;
      /**
       * Xero account for rent
       * @description A code in your chart of accounts in Xero
       */
      xero_rent_account?: string | null;
      /**
       * Xero account for utilities
       * @description A code in your chart of accounts in Xero
       */
      xero_utilities_account?: string | null;
      /**
       * Xero account for other charges
       * @description A code in your chart of accounts in Xero
       */
      xero_other_account?: string | null;
      /**
       * Xero account for deposits
       * @description A code in your chart of accounts in Xero
       */
      xero_deposit_account?: string | null;
      /**
       * Xero tax type
       * @description The name of a tax rate in your Xero organisation
       */
      xero_tax_type?: string | null;
      /**
       * Late fee amount
       * @description In SGD, in place of a percentage
       */
      late_fee_amount?: number | null;
      /**
       * Late fee percent
       * @description Of the overdue rent
       */
      late_fee_percent?: number | null;
      /**
       * Grace days
       * @description How long rent may be overdue without a fee
       */
      late_fee_grace_days?: number | null;
      /** Utilities on the next rent invoice */
      utilities_with_rent?: boolean | null;
      /**
       * Automatic rent run day
       * @description The day of the month on which next month's rent is run. Null turns it off
       */
      rent_run_day?: number | null;
      /** Require two-factor sign-in */
      require_two_factor?: boolean | null;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
      /**
       * Logo
       * @description A PNG or JPG as a data URL. Null removes it
       */
      logo?: string | null;
    };
    LogoView: {
      /** @example data:image/png;base64,… */
      data_url: string;
    };
    DeletedRecord: {
      /** Format: uuid */
      id: string;
      /** @example properties */
      resource: string;
      /** @example Property */
      kind: string;
      /** @example P-0001 */
      display_id: string;
      label: string;
      /** @description An erased document cannot be restored */
      erased: boolean;
      /** Format: date-time */
      deleted_at: string;
      deleted_by: components['schemas']['Person'] | null;
      taken: components['schemas']['Taken'][];
    };
    CommentView: {
      /** Format: uuid */
      id: string;
      version: number;
      /** Format: date-time */
      system_created_at: string;
      /** Format: uuid */
      system_created_by: string | null;
      /** Format: date-time */
      system_updated_at: string;
      /** Format: uuid */
      system_updated_by: string | null;
      /** Format: date-time */
      system_deleted_at: string | null;
      /**
       * Entity type
       * @enum {string}
       */
      entity_type:
        | 'property'
        | 'property-lease'
        | 'room'
        | 'tenancy'
        | 'contact'
        | 'document'
        | 'rent-run'
        | 'invoice'
        | 'receipt'
        | 'adjustment'
        | 'settlement'
        | 'bill'
        | 'payment'
        | 'payment-batch'
        | 'commission'
        | 'recurring-bill'
        | 'charge'
        | 'hand-back'
        | 'landlord-receipt'
        | 'ticket'
        | 'work-order'
        | 'service'
        | 'task'
        | 'bank-line'
        | 'bank-rule'
        | 'statement-balance'
        | 'bank-account'
        | 'late-fee'
        | 'added-account'
        | 'xero-code'
        | 'month-closing'
        | 'staff'
        | 'api-key';
      /**
       * Entity
       * Format: uuid
       */
      entity_id: string;
      /** Text */
      text: string;
      /** Visible to tenant */
      visible_to_tenant: boolean;
      /** @example CM-0001 */
      comment_number: string;
      /**
       * Record
       * @description The record that it is on
       */
      subject: components['schemas']['RecordLink'];
      author: components['schemas']['Person'] | null;
      /** Format: date-time */
      written_at: string;
      /** @description Its author has changed the text */
      edited: boolean;
    };
    CreateComment: {
      /**
       * Entity type
       * @enum {string}
       */
      entity_type:
        | 'property'
        | 'properties'
        | 'property-lease'
        | 'property_lease'
        | 'lease'
        | 'property-leases'
        | 'property_leases'
        | 'room'
        | 'rooms'
        | 'tenancy'
        | 'tenancies'
        | 'landlord'
        | 'landlords'
        | 'tenant'
        | 'tenants'
        | 'agent'
        | 'agents'
        | 'vendor'
        | 'vendors'
        | 'contact'
        | 'others'
        | 'contacts'
        | 'document'
        | 'documents'
        | 'rent-run'
        | 'rent_run'
        | 'rent-runs'
        | 'rent_runs'
        | 'invoice'
        | 'invoices'
        | 'receipt'
        | 'receipts'
        | 'adjustment'
        | 'adjustments'
        | 'settlement'
        | 'settlements'
        | 'bill'
        | 'bills'
        | 'payment'
        | 'payments'
        | 'payment-batch'
        | 'payment_batch'
        | 'payment-batches'
        | 'payment_batches'
        | 'commission'
        | 'commissions'
        | 'recurring-bill'
        | 'recurring_bill'
        | 'recurring-bills'
        | 'recurring_bills'
        | 'charge'
        | 'charges'
        | 'hand-back'
        | 'hand_back'
        | 'hand-backs'
        | 'hand_backs'
        | 'landlord-receipt'
        | 'landlord_receipt'
        | 'landlord-receipts'
        | 'landlord_receipts'
        | 'ticket'
        | 'tickets'
        | 'work-order'
        | 'work_order'
        | 'maintenance'
        | 'service'
        | 'services'
        | 'task'
        | 'tasks'
        | 'bank-line'
        | 'bank_line'
        | 'bank-lines'
        | 'bank_lines'
        | 'bank-rule'
        | 'bank_rule'
        | 'bank-rules'
        | 'bank_rules'
        | 'statement-balance'
        | 'statement_balance'
        | 'statement-balances'
        | 'statement_balances'
        | 'bank-account'
        | 'bank_account'
        | 'bank-accounts'
        | 'bank_accounts'
        | 'late-fee'
        | 'late_fee'
        | 'late-fees'
        | 'late_fees'
        | 'added-account'
        | 'added_account'
        | 'ledger-account'
        | 'ledger_account'
        | 'added-accounts'
        | 'added_accounts'
        | 'xero-code'
        | 'xero_code'
        | 'built-in-account'
        | 'built_in_account'
        | 'xero-codes'
        | 'xero_codes'
        | 'month-closing'
        | 'month_closing'
        | 'month'
        | 'month-closings'
        | 'month_closings'
        | 'staff'
        | 'staff-member'
        | 'staff_member'
        | 'api-key'
        | 'api_key'
        | 'api-keys'
        | 'api_keys';
      /**
       * Entity
       * Format: uuid
       */
      entity_id: string;
      /** Text */
      text: string;
      /**
       * Visible to tenant
       * @default false
       */
      visible_to_tenant?: boolean;
    };
    CorrectComment: {
      /** Text */
      text?: string;
      /**
       * Visible to tenant
       * @default false
       */
      visible_to_tenant?: boolean;
      /**
       * Version
       * @description When given, the request is refused with 409 unless it is the current version
       */
      version?: number | null;
    };
    Phrase: {
      text: string;
      /** @description The live record it names */
      record: components['schemas']['RecordPointer'] | null;
    };
    Activity: {
      /**
       * Format: uuid
       * @description The commit
       */
      id: string;
      /** Format: date-time */
      at: string;
      /** @example Devi */
      actor: string;
      /** @description To be joined as they are */
      sentence: components['schemas']['Phrase'][];
    };
    EventCount: {
      /** @example RoomCreated */
      type: string;
      /** @example Room created */
      label: string;
      count: number;
    };
    AuditEntry: {
      /**
       * Format: uuid
       * @description The batch, or else the commit
       */
      id: string;
      /**
       * Format: date-time
       * @description When it began
       */
      at: string;
      /** @description Null for the product itself */
      actor: components['schemas']['Person'] | null;
      /** @example BulkCreateRooms */
      command: string;
      /** @example Devi created 3 rooms in Marina Court */
      summary: string;
      /** @description The summary, with links */
      sentence: components['schemas']['Phrase'][];
      /** @description Whether it is many commands */
      is_batch: boolean;
      event_count: number;
      /** @description The most frequent first */
      counts: components['schemas']['EventCount'][];
    };
    AuditChoice: {
      /** @description The value for the filter */
      id: string;
      name: string;
    };
    AuditOptions: {
      /** @description For actor_id */
      people: components['schemas']['AuditChoice'][];
      /** @description For kind */
      kinds: components['schemas']['AuditChoice'][];
      /** @description For type */
      types: components['schemas']['AuditChoice'][];
    };
    SearchResult: {
      /** @example rooms */
      resource: string;
      /** Format: uuid */
      id: string;
      /** @example R-0001 */
      display_id: string;
      /** Format: uuid */
      parent_id: string | null;
      /** @example CMR01 */
      label: string;
      /** @description What it belongs to */
      context: string | null;
    };
    SearchGroup: {
      /** @example rooms */
      resource: string;
      /** @description Replaces the usual heading */
      heading?: string;
      /** @description How many match */
      total: number;
      results: components['schemas']['SearchResult'][];
    };
    Alert: {
      /** @enum {string} */
      kind: 'disk_low' | 'disk_full';
      /** @example The disk that holds the data folder is almost full */
      subject: string;
      message: string;
    };
    Notifications: {
      /** @description Without those that are snoozed */
      total: number;
      items: components['schemas']['Notification'][];
      /** @description The trifles in `total` */
      minor_total: number;
      snoozed_total: number;
      snoozed: components['schemas']['Notification'][];
      /** @description For administrators only. Not counted in `total` */
      alerts: components['schemas']['Alert'][];
    };
    AssignNotification: {
      /**
       * Assignee
       * Format: uuid
       * @description One of `/api/colleagues`
       */
      assignee_id?: string | null;
    };
    SnoozeNotification: {
      /**
       * Until
       * Format: date
       * @description The day on which it comes back
       */
      until: string;
    };
    UncodedAccount: {
      /** @example office */
      account: string;
      /** @example Office */
      name: string;
      needed_by: ('xero-invoices' | 'xero-bills' | 'xero-journal')[];
    };
    AccountantFileSummary: {
      /** @example 2026-03 */
      month: string;
      /** @description The figures of an open month can still change */
      is_closed: boolean;
      /** @description The settings have no tax type for Xero */
      lacks_tax_type: boolean;
      /** @description Those in the month's files for Xero that have no Xero code */
      uncoded_accounts: components['schemas']['UncodedAccount'][];
    };
    Counters: {
      properties: number;
      /** @description Of all five types */
      contacts: number;
      /** @description Documents, but for rejected files */
      agreements: number;
      /** @description Agreements that are images */
      media_files: number;
      /** @description The Photos that Media Files shows */
      photos: number;
    };
    PropertyRooms: {
      let_rooms: number;
      available_rooms: number;
      /** Format: uuid */
      property_id: string;
      property_code: string;
      property_name: string;
    };
    OccupancyToday: {
      let_rooms: number;
      available_rooms: number;
      /** @description Null when no room was available */
      occupancy_percent: number | null;
      /** @description Most empty rooms first */
      properties: components['schemas']['PropertyRooms'][];
    };
    OccupancyMonth: {
      /** @example 2026-03 */
      month: string;
      let_days: number;
      available_days: number;
      /** @description Null when no room was available */
      occupancy_percent: number | null;
    };
    AgendaItem: {
      /** @example CMR01, Marina Court */
      subject: string;
      /** @description Such as the main tenant */
      detail: string | null;
      /** Format: date */
      due_date: string | null;
      overdue: boolean;
      record: components['schemas']['RecordPointer'];
    };
    AgendaList: {
      total: number;
      items: components['schemas']['AgendaItem'][];
    };
    Agenda: {
      move_ins: components['schemas']['AgendaList'];
      move_outs: components['schemas']['AgendaList'];
      expiring_tenancies: components['schemas']['AgendaList'];
      expiring_property_leases: components['schemas']['AgendaList'];
      expiring_passes: components['schemas']['AgendaList'];
      stamp_duty_due: components['schemas']['AgendaList'];
      unsigned_agreements: components['schemas']['AgendaList'];
    };
    OperationalOverview: {
      today: components['schemas']['OccupancyToday'];
      /** @description Twelve, ending with this month */
      months: components['schemas']['OccupancyMonth'][];
      agenda: components['schemas']['Agenda'];
    };
    FinancialMonth: {
      income: number;
      costs: number;
      /** @description Income less costs */
      margin: number;
      /** @example 2026-03 */
      month: string;
      /** @description Invoices less credit notes, deposits included */
      billed: number;
      /** @description Receipts from tenants, less those returned */
      collected: number;
      /** @description The company's own costs less its own income, which the margin leaves out */
      overheads: number;
      /** @description The margin less the overheads */
      profit: number;
    };
    ArrearsTotals: {
      not_yet_due: number;
      days_1_30: number;
      days_31_60: number;
      days_61_90: number;
      days_over_90: number;
      /** @description The four ages together */
      overdue: number;
      overdue_tenancies: number;
      /** @description A tenancy and its renewals count once */
      overdue_accounts: number;
      /** @description All that is owed, less what was paid ahead */
      balance: number;
    };
    DepositTotals: {
      held: number;
      tenancies: number;
    };
    PropertyResult: {
      income: number;
      costs: number;
      /** @description Income less costs */
      margin: number;
      /** Format: uuid */
      property_id: string;
      property_code: string;
      property_name: string;
    };
    FinancialOverview: {
      /** @example 2026-03 */
      month: string;
      /** @description Twelve, ending with the month */
      months: components['schemas']['FinancialMonth'][];
      arrears: components['schemas']['ArrearsTotals'];
      deposits: components['schemas']['DepositTotals'];
      /** @description In the month, lowest margin first */
      properties: components['schemas']['PropertyResult'][];
    };
    ReportPage: {
      rows: {
        [key: string]: unknown;
      }[];
      /** @description How many rows match, on all pages */
      count: number;
      /** @description Of all the rows that match: the sums of amounts and counts, and other figures */
      totals: {
        [key: string]: number;
      };
    };
    StatementPeriod: {
      /** @example 2026-03 */
      from: string;
      /** @example 2026-03 */
      month: string;
    };
    FinancialStatementLine: {
      /** @enum {string} */
      kind: 'heading' | 'account' | 'subtotal' | 'total';
      label: string;
      /** @description One for each period. A heading has none */
      amounts: number[];
      account?: string;
      /** @enum {string} */
      account_type?: 'asset' | 'liability' | 'equity' | 'income' | 'cost';
      /** Format: uuid */
      bank_account_id?: string;
      overhead?: boolean;
    };
    FinancialStatement: {
      /** @example Whole company */
      subject: string;
      /** @description The last closed month. Later figures can still change */
      closed_through: string | null;
      /** @description Each month, and then a range as a whole */
      periods: components['schemas']['StatementPeriod'][];
      lines: components['schemas']['FinancialStatementLine'][];
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  HealthController_check: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SystemController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SystemStatus'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SystemController_retry: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RetriedJob'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuthController_token: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TokenRequest'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Session'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuthController_logout: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuthController_user: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['User'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OwnAccountController_rename: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeOwnName'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['User'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LiveController_follow: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A message at once and after each change, until the session ends */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_names: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyName'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_options: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyOptions'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CompanyController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, property_id, system_created_at, system_updated_at, property_code, property_name, property_type, property_district, specs_total_bedrooms, total_rooms, operational_status, occupancy, lease_end_date */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_code, property_type, property_district, operational_status, acquisition_agent_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateProperty'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectProperty'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_renew: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RenewPropertyLease'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_changeRent: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeLeaseRent'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewChangeRent: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeLeaseRent'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_withdrawRentChange: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WithdrawLeaseRentChange'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewWithdrawRentChange: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WithdrawLeaseRentChange'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewCorrect: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectPropertyLease'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, lease_id, system_created_at, system_updated_at, property_name, start_date, end_date, monthly_rent, current_rent, stamp_duty_amount, stamp_duty_status, stamp_duty_due_date, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, status, stamp_duty_status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AddPropertyLease'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectPropertyLease'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyLeaseController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyLeaseView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, type, system_status, personal_email, erased, property_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateLandlord'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectLandlord'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordsErasureController_preview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasurePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordsErasureController_erase: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_bulkCreate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BulkCreateRooms'];
      };
    };
    responses: {
      /** @description The rooms that were missing, if any */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, room_id, system_created_at, system_updated_at, property_name, room_number, room_type, room_condition, room_sqft, occupancy, occupancy_status, tenant_name, tenant_type, start_date, end_date */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, room_number, room_type, room_condition, occupancy, occupancy_status, is_counted */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateRoom'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectRoom'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RoomController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoomView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_previewCorrect: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_previewDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, tenancy_id, system_created_at, system_updated_at, lease_id, property_name, room_number, tenant_name, start_date, end_date, monthly_rent, current_rent, status, balance, account_balance */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, room_id, property_id, tenant_id, payment_reference, status, renewal_state, rolling, billing_cycle */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['LetRoom'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_changeRent: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeTenancyRent'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewChangeRent: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeTenancyRent'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_withdrawRentChange: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WithdrawTenancyRentChange'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewWithdrawRentChange: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WithdrawTenancyRentChange'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_renewalState: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetRenewalState'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_renew: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RenewTenancy'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewRenew: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RenewTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_changeRoom: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeRoom'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewChangeRoom: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeRoom'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_giveNotice: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['GiveNotice'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewGiveNotice: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['GiveNotice'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_end: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EndTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewEnd: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EndTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_cancel: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CancelTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewCancel: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CancelTenancy'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_undo: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UndoTenancyStep'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyLifeController_previewUndo: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UndoTenancyStep'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, type, system_status, personal_email, erased, room_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateTenant'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectTenant'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantsErasureController_preview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasurePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantsErasureController_erase: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VacancyController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, free_from, days_vacant, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, room_type, availability, occupancy_status, is_counted, vacant_now, empty_now, let_now, renewal_state, frees_within */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VacancyView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, type, system_status, personal_email, erased */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateAgent'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectContact'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentsErasureController_preview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasurePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgentsErasureController_erase: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, type, system_status, personal_email, erased */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateVendor'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectContact'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorsErasureController_preview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasurePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VendorsErasureController_erase: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, contact_id, system_created_at, system_updated_at, name, contact_first_name, contact_last_name, personal_email, personal_phone, company_name, type, system_status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, type, system_status, personal_email, erased */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateOtherContact'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectContact'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OtherContactController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OthersErasureController_preview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasurePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OthersErasureController_erase: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContactView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, document_id, system_created_at, system_updated_at, document_title, document_type, signing_status, file_size */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, entity_id, entity_type, document_type, signing_status, processing_status, file_kind, file_type, is_agreement, is_photo, photo_stage, shown_on, property_id, room_id, from, to */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_upload: {
    parameters: {
      query?: {
        /** @description With `true`, a file that would be rejected gets 415, and nothing is stored */
        check?: boolean;
      };
      header?: {
        /** @description The same key, fields and file return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': components['schemas']['UploadDocument'];
      };
    };
    responses: {
      /** @description Pending, and then ready or rejected */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectDocument'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DocumentController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DocumentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ContentController_download: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ContentController_thumbnail: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ContentController_link: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ContentLink'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ContentController_followLink: {
    parameters: {
      query: {
        inline?: boolean;
        token: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  UploadController_stage: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key, fields and file return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': components['schemas']['UploadForm'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StagedUpload'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, run_number, system_created_at, system_updated_at, month */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, month, status, tenancy_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RentRunView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_run: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RunRent'];
      };
    };
    responses: {
      /** @description The run, once it is done. The preview, for a dry run or when nothing is due */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json':
            components['schemas']['RentRunView'] | components['schemas']['RunPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RentRunView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidRentRun'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RentRunView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RentRunController_previewVoid: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RunVoidPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyScheduleController_schedule: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancySchedule'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_credit: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreditInvoice'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvoiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidInvoice'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvoiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, invoice_number, system_created_at, system_updated_at, date, property_name, month, due_date, total, outstanding, tenant_name, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id, month, kind, status, run_id, bill_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvoiceView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['IssueInvoice'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvoiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['InvoiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_allocate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AllocateReceipt'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidReceipt'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, receipt_number, system_created_at, system_updated_at, date, property_name, amount, payment_method */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, payment_method, bank_account_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RecordReceipt'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AdjustmentController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidAdjustment'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdjustmentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AdjustmentController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, adjustment_number, system_created_at, system_updated_at, date, property_name, amount */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, kind */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdjustmentView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AdjustmentController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdjustmentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AdjustmentController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAdjustmentController_enterOpeningBalance: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EnterOpeningBalance'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdjustmentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAdjustmentController_writeOff: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WriteOffDebt'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AdjustmentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAdjustmentController_refund: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RefundCredit'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancySettlementController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SettleDeposit'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettlementFigures'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettlementController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidSettlement'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettlementView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettlementController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, settlement_number, system_created_at, system_updated_at, date, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettlementView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettlementController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettlementView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettlementController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancySettlementController_settle: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SettleDeposit'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettlementView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_previewEntry: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EnterBill'];
      };
    };
    responses: {
      /** @description What entering it would say and move */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_previewRecharge: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['UtilityShareView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_recharge: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RechargeBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_credit: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreditBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, bill_number, system_created_at, system_updated_at, date, property_name, month, due_date, category, amount, outstanding, payee_name, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, payee_id, lease_id, tenancy_id, run_id, recurring_bill_id, month, category, account, overhead, status, overpaid, landlord_share_waiting */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EnterBill'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidPayment'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, payment_number, system_created_at, system_updated_at, date, property_name, amount, payment_method */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, bill_id, payee_id, payment_method, bank_account_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RecordPayment'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_approve: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ApprovePaymentBatch'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_markPaid: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MarkPaymentBatchPaid'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_previewMarkPaid: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MarkPaymentBatchPaid'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_markUnpaid: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MarkPaymentBatchUnpaid'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_previewMarkUnpaid: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MarkPaymentBatchUnpaid'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_removeBills: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RemovePaymentBatchBills'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_cancel: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CancelPaymentBatch'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, batch_number, system_created_at, system_updated_at, date, status, total, bill_count, transfer_count */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, bill_id, payee_id, payment_id, bank_account_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreatePaymentBatch'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectPaymentBatch'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentBatchView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentBatchController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BatchFileController_review: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BatchReview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BatchFileController_file: {
    parameters: {
      query?: {
        service?: 'giro' | 'fast';
        format?: 'csv' | 'xlsx' | 'uob';
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BatchFileController_remittanceAdvice: {
    parameters: {
      query?: {
        payee_id?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_approve: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ApproveCommission'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, commission_number, system_created_at, system_updated_at, date, property_name, amount, agent_name, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, tenancy_id, room_id, tenant_id, payment_reference, agent_id, bill_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateCommission'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectCommission'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommissionController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommissionView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_pause: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PauseRecurringBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_resume: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ResumeRecurringBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_end: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['EndRecurringBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_previewCorrect: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectRecurringBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, recurring_bill_number, system_created_at, system_updated_at, description, amount, status, first_date, next_date, property_name, payee_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, overhead, property_id, payee_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateRecurringBill'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectRecurringBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillRepeatController_repeat: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RepeatBill'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecurringBillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BillRepeatController_previewRepeat: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RepeatBill'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  RecurringBillPreviewController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateRecurringBill'];
      };
    };
    responses: {
      /** @description What creating it would say and raise */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAccountController_changeDeposit: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeDeposit'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenancyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAdjustmentController_previewChangeDeposit: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeDeposit'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAccountController_statement: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StatementLine'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAccountController_accountStatement: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StatementLine'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAccountController_openDebts: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OpenDebt'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenancyAccountController_previewDifference: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ProposedTerms'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RentDifferenceView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TenantAccountsController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, payment_reference, tenant_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TenantAccountView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ArrearsController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, oldest_due_date, overdue, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ArrearsView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AccountArrearsController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, oldest_due_date, overdue, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, property_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ArrearsView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PropertyMoneyController_money: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PropertyMoney'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PrintingController_invoice: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PrintingController_receipt: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PrintingController_statement: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PrintingController_settlement: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/pdf': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_previewCorrect: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectCharge'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_previewDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, charge_number, system_created_at, system_updated_at, description, amount, frequency, start_date, end_date, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, frequency, is_discount, is_recharge, status, property_id, bill_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateCharge'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectCharge'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargeController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ChargeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChargePreviewController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateCharge'];
      };
    };
    responses: {
      /** @description What creating it would say and post */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackPreviewController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HandBackProperty'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HandBackPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidHandBack'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HandBackView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackController_previewVoid: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidHandBack'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, hand_back_number, system_created_at, system_updated_at, date, property_name, due_date, due_to_us, outstanding */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, lease_id, landlord_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HandBackView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HandBackView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  HandBackController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptController_void: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidLandlordReceipt'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, receipt_number, system_created_at, system_updated_at, date, property_name, amount */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, property_id, month, status, lease_id, landlord_id, debt_id, kind, bank_account_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordReceiptView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RecordLandlordReceipt'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LeaseMoneyController_handBack: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HandBackProperty'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HandBackView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LeaseMoneyController_payDeposit: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PayLeaseDeposit'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LeaseMoneyController_payStampDuty: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PayStampDuty'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordDebtsController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, date, owed */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, lease_id, landlord_id, property_id, kind */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordDebtView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LeaseDepositController_deposit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LeaseDeposit'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_start: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['StartTicket'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_resolve: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ResolveTicket'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_wait: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WaitTicket'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_reopen: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReopenTicket'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, ticket_number, system_created_at, system_updated_at, open_first, title, category, priority, status, due_date, resolved_on, property_name, assignee_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, category, priority, tenant_id, property_id, room_id, tenancy_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateTicket'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectTicket'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TicketController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TicketView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_start: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['StartWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_complete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CompleteWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_cancel: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CancelWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_reopen: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReopenWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_tick: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TickWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, work_order_number, system_created_at, system_updated_at, open_first, title, category, status, scheduled_date, completed_on */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, needs_costing, category, property_id, room_id, ticket_id, vendor_id, service_id, bill_id, invoice_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateWorkOrder'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  WorkOrderController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CostController_cost: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CostWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CostController_voidCost: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidWorkOrderCost'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CostController_previewVoidCost: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['VoidWorkOrderCost'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VisitsController_visits: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BillVisits'];
      };
    };
    responses: {
      /** @description One bill for each property */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BillView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CostPreviewController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CostWorkOrder'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CostPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  VisitsPreviewController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BillVisits'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['VisitsPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_pause: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PauseService'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_resume: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ResumeService'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_bulkCreate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['BulkCreateServices'];
      };
    };
    responses: {
      /** @description One service for each property */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_skip: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SkipVisit'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_move: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MoveVisit'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkOrderView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_previewCorrect: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectService'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, service_number, system_created_at, system_updated_at, title, category, status, price, first_date, next_date, property_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, category, property_id, room_id, vendor_id, assignee_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateService'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectService'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ServiceView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ServiceDatesController_dates: {
    parameters: {
      query: {
        to: string;
        from: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': string[];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_complete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CompleteTask'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_reopen: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReopenTask'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, task_number, system_created_at, system_updated_at, open_first, title, status, due_date, completed_on, assignee_name */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, assignee_id, is_assigned, is_open, is_overdue, from, to, entity_id, entity_type, property_id, room_id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateTask'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectTask'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TaskController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AgendaController_read: {
    parameters: {
      query?: {
        /** @description For each group */
        limit?: number;
        /** @description In each group */
        offset?: number;
        group?: 'overdue' | 'today' | 'week' | 'undated' | 'later' | 'minor' | 'snoozed';
        /** @description me, unassigned, everybody, or the id of a colleague or a vendor */
        owner?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['WorkAgenda'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CalendarController_read: {
    parameters: {
      query: {
        /** @description For each group */
        limit?: number;
        to: string;
        from: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CalendarGroup'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ImportController_import: {
    parameters: {
      query?: {
        dry_run?: boolean;
      };
      header?: {
        /** @description The same key, fields and file return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        resource: 'landlords' | 'properties' | 'rooms' | 'tenants' | 'tenancies' | 'charges';
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': components['schemas']['ImportForm'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
      /** @description Rows are wrong */
      400: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
      /** @description Rows need another role */
      403: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
      /** @description It stopped at a late conflict */
      409: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ImportController_fields: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        resource: 'landlords' | 'properties' | 'rooms' | 'tenants' | 'tenancies' | 'charges';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportField'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ImportController_template: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        resource: 'landlords' | 'properties' | 'rooms' | 'tenants' | 'tenancies' | 'charges';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_candidates: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Candidate'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_match: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MatchBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_categorise: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CategoriseBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_previewCategorise: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CategoriseBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_transfer: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TransferBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_previewTransfer: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['TransferBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_ignore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['IgnoreBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_unmatch: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UnmatchBankLine'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, line_number, system_created_at, system_updated_at, date, amount, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, status, direction, bank_account, bank_account_id, month, statement_id, suggested_for */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankLineView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankLineController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, rule_number, system_created_at, system_updated_at, description, direction, account */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, direction, property_id, bank_account_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateBankRule'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectBankRule'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankRuleController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankRuleView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StatementController_import: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key, fields and file return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': components['schemas']['StatementForm'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StatementImport'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StatementController_preview: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key, fields and file return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'multipart/form-data': components['schemas']['StatementForm'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StatementPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StatementController_accounts: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankAccount'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReconciliationController_balances: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountBalance'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReconciliationController_reconciliation: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BankReconciliation'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReconciliationController_export: {
    parameters: {
      query?: {
        format?: 'csv' | 'xlsx';
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
          'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_setOpeningBalance: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetOpeningBalance'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_previewSetOpeningBalance: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetOpeningBalance'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_setClosingBalance: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetClosingBalance'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, display_id, system_created_at, system_updated_at, name, banking_bank_name, banking_account_name, opening_balance, opening_date, is_archived */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, is_cash, is_archived */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateBankAccount'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectBankAccount'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MoneyAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  BankAccountController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReceiptAccountController_changeAccount: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MoveReceipt'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LandlordReceiptAccountController_changeAccount: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MoveLandlordReceipt'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LandlordReceiptView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PaymentAccountController_changeAccount: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['MovePayment'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['PaymentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LateFeeController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, late_fee_number, system_created_at, system_updated_at, date, month, amount, outstanding, property_name, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, tenancy_id, room_id, tenant_id, payment_reference, status, month, for_invoice, property_id, rent_invoice_id, invoice_id */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LateFeeView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LateFeeController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LateFeeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LateFeeController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceLateFeeController_waiveLateFee: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WaiveLateFee'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LateFeeView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  InvoiceLateFeeController_previewWaiveLateFee: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WaiveLateFee'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LateFeeRunController_run: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChargeLateFees'];
      };
    };
    responses: {
      /** @description What was charged, or would be */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LateFeeRun'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  LateFeeTotalsController_read: {
    parameters: {
      query?: {
        /** @description As for the list of late fees */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LateFeeTotals'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  NextRentRunController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NextRentRun'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_retire: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RetireAddedAccount'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_reactivate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReactivateAddedAccount'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, account_id, system_created_at, system_updated_at, name, type, code, xero_code, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateAddedAccount'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectAddedAccount'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AddedAccountController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AddedAccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChartController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, rank, code, name, type, xero_code */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, code, type, status, is_postable */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AccountView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChartController_read: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The code or the UUID */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ChartController_setXeroCode: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The code or the UUID */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetXeroCode'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AccountView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  MonthController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, month */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MonthView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  MonthController_closedThrough: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ClosedThrough'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  MonthController_read: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        month: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MonthWithChecklist'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  MonthController_close: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        month: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MonthView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  MonthController_reopen: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        month: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ReopenMonth'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['MonthView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OwnAccountController_changePassword: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeOwnPassword'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PasswordLinkController_holder: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['LinkToken'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['User'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  PasswordLinkController_setPassword: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChoosePassword'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['User'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ColleaguesController_list: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Assignee'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_invite: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['InviteStaff'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffWithLink'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_resetPassword: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffWithLink'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_deactivate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_reactivate: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, staff_id, system_created_at, system_updated_at, name, email, role, status, has_two_factor */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, role, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AddStaff'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectStaff'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TwoFactorController_status: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TwoFactorStatus'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TwoFactorController_setUp: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PasswordCheck'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TwoFactorSetup'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TwoFactorController_enable: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SetupConfirmation'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecoveryCodes'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TwoFactorController_replaceCodes: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PasswordCheck'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RecoveryCodes'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  TwoFactorController_disable: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PasswordCheck'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TwoFactorStatus'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  StaffTwoFactorController_resetTwoFactor: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['StaffView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ApiKeyController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, api_key_id, system_created_at, system_updated_at, name, status */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, status */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ApiKeyView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ApiKeyController_createKey: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateApiKey'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['NewApiKey'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ApiKeyController_revoke: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ApiKeyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ApiKeyController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ApiKeyView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ApiKeyController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettingsController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettingsView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettingsController_change: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['ChangeSettings'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettingsView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettingsController_logo: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['LogoView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettingsController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SettingsController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SettingsView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DeletedController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, deleted_at, label, resource */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, resource, deleted_by */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DeletedRecord'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  DeletedController_read: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DeletedRecord'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, comment_number, system_created_at, system_updated_at, written_at */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, entity_id, entity_type, author_id, visible_to_tenant */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_create: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CreateComment'];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_read: {
    parameters: {
      query?: {
        /** @description An earlier instant */
        as_of?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_correct: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CorrectComment'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_softDelete: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_history: {
    parameters: {
      query?: {
        /** @description `[first, last]`, of at most 1000 entries. Without it, all */
        range?: string;
        /** @description With a range, `["at", "DESC"]` puts the newest first */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_revert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_previewRevert: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        entry: string;
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommandPreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_previewDeletion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Taken'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_previewRestore: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RestorePreview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CommentController_restore: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CommentView'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ExportController_export: {
    parameters: {
      query?: {
        format?: 'csv' | 'xlsx';
        /** @description As for the list */
        filter?: string;
        /** @description As for the list */
        sort?: string;
      };
      header?: never;
      path: {
        /** @description The path of any list */
        resource: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
          'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ActivityController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Activity'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuditController_list: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, at */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, actor_id, record_id, kind, type, from, to */
        filter?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AuditEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuditController_options: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AuditOptions'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuditController_read: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AuditEntry'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AuditController_records: {
    parameters: {
      query?: {
        /** @description `["field", "ASC"]` or `"DESC"`, by one of: id, at */
        sort?: string;
        /** @description `[first, last]`, counted from 0, of at most 1000 rows */
        range?: string;
        /** @description An object with a value or a list for any of: q, id, record_id */
        filter?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          'Content-Range'?: string;
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['HistoryEntry'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  SearchController_search: {
    parameters: {
      query?: {
        q?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SearchGroup'][];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  NotificationsController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notifications'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  NotificationsController_assign: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['AssignNotification'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notification'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  NotificationsController_snooze: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SnoozeNotification'];
      };
    };
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notification'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  NotificationsController_unsnooze: {
    parameters: {
      query?: never;
      header?: {
        /** @description The same key and body return the first result and write nothing */
        'Idempotency-Key'?: string;
      };
      path: {
        /** @description The UUID or the display id */
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notification'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AccountantFileController_download: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/zip': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  AccountantFileController_summary: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['AccountantFileSummary'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  CountersController_read: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Counters'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OverviewController_operational: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['OperationalOverview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  OverviewController_financial: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FinancialOverview'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReportController_read: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
        /** @description For profit-and-loss and journal: the first month of a range up to `month` */
        from?: string;
        /** @description For profit-and-loss: one property, or 00000000-0000-7000-8000-000000000001 for overheads */
        property_id?: string;
      };
      header?: never;
      path: {
        name:
          | 'rent-roll'
          | 'aged-arrears'
          | 'aged-arrears-by-account'
          | 'deposits-held'
          | 'billed'
          | 'collected'
          | 'occupancy'
          | 'property-margin'
          | 'landlord-deposits'
          | 'journal'
          | 'trial-balance'
          | 'profit-and-loss'
          | 'balance-sheet'
          | 'xero-invoices'
          | 'xero-bills'
          | 'xero-journal';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            [key: string]: unknown;
          }[];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReportController_page: {
    parameters: {
      query?: {
        /** @description An object with `q` or, where it applies, property_id, account, account_type, bank_account_id, overhead or age */
        filter?: string;
        /** @description `[first, last]`, counted from 0, as for a list */
        range?: string;
        /** @description `["column", "ASC"]` or `"DESC"`. The report's own order, unless given */
        sort?: string;
        /** @description YYYY-MM. This month, unless given */
        month?: string;
        /** @description For profit-and-loss and journal: the first month of a range up to `month` */
        from?: string;
        /** @description For profit-and-loss: one property, or 00000000-0000-7000-8000-000000000001 for overheads */
        property_id?: string;
      };
      header?: never;
      path: {
        name:
          | 'rent-roll'
          | 'aged-arrears'
          | 'aged-arrears-by-account'
          | 'deposits-held'
          | 'billed'
          | 'collected'
          | 'occupancy'
          | 'property-margin'
          | 'landlord-deposits'
          | 'journal'
          | 'trial-balance'
          | 'profit-and-loss'
          | 'balance-sheet'
          | 'xero-invoices'
          | 'xero-bills'
          | 'xero-journal';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ReportPage'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReportController_statement: {
    parameters: {
      query?: {
        /** @description YYYY-MM. This month, unless given */
        month?: string;
        /** @description For profit-and-loss and journal: the first month of a range up to `month` */
        from?: string;
        /** @description For profit-and-loss: one property, or 00000000-0000-7000-8000-000000000001 for overheads */
        property_id?: string;
      };
      header?: never;
      path: {
        name: 'profit-and-loss' | 'balance-sheet';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FinancialStatement'];
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
  ReportController_export: {
    parameters: {
      query?: {
        format?: 'csv' | 'xlsx';
        /** @description As for a page */
        filter?: string;
        /** @description As for a page */
        sort?: string;
        /** @description Of a report for Xero */
        file?: number;
        /** @description YYYY-MM. This month, unless given */
        month?: string;
        /** @description For profit-and-loss and journal: the first month of a range up to `month` */
        from?: string;
        /** @description For profit-and-loss: one property, or 00000000-0000-7000-8000-000000000001 for overheads */
        property_id?: string;
      };
      header?: never;
      path: {
        name:
          | 'rent-roll'
          | 'aged-arrears'
          | 'aged-arrears-by-account'
          | 'deposits-held'
          | 'billed'
          | 'collected'
          | 'occupancy'
          | 'property-margin'
          | 'landlord-deposits'
          | 'journal'
          | 'trial-balance'
          | 'profit-and-loss'
          | 'balance-sheet'
          | 'xero-invoices'
          | 'xero-bills'
          | 'xero-journal';
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
          'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': string;
        };
      };
      /** @description A refusal */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErrorBody'];
        };
      };
    };
  };
}
