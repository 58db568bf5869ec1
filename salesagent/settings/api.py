"""Settings of the HTTP API."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["rest_framework.authentication.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "desk.api.conventions.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "desk.api.conventions.explain",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "SalesAgent",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_NAME_OVERRIDES": {
        "StageEnum": "desk.api.serializers.STAGES",
        "OutcomeEnum": "desk.api.serializers.OUTCOMES",
        "LeadKindEnum": "desk.api.serializers.LEAD_KINDS",
        "MessageKindEnum": "desk.api.serializers.MESSAGE_KINDS",
        "CampaignStatusEnum": "desk.api.campaigns.CAMPAIGN_STATUSES",
        "OrderStatusEnum": "desk.api.orders.ORDER_STATUSES",
        "AppointmentStatusEnum": "desk.api.appointments.APPOINTMENT_STATUSES",
    },
}
