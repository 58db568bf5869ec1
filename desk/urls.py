"""The desk's addresses under /admin/, but for those of the models in `admin.py`."""

from django.urls import URLPattern, path
from django.views.generic import RedirectView

from desk.accounts import businesses, login
from desk.agenda import appointments
from desk.agenda import views as agenda
from desk.board import views as board
from desk.campaigns import views as campaigns
from desk.help import manual
from desk.inbox import actions, files, templates, why
from desk.inbox import views as inbox
from desk.integrations import views as integrations
from desk.knowledge import documents, search, told
from desk.leads import bulk_views, merging
from desk.leads import views as lead_views
from desk.memory import views as memory
from desk.orders import views as orders
from desk.playbook import offer_imports, offers
from desk.playbook import views as playbook
from desk.playground import views as playground
from desk.replay import signals
from desk.replay import views as replay
from desk.reports import views as reports
from desk.settings import business, model, numbers, payments, team
from desk.setup import views as setup
from desk.spreadsheets import views as spreadsheets
from desk.today import needs
from desk.today import views as today


def moved(route: str, to: str) -> URLPattern:
    """An earlier address, for bookmarks. A form that is posted to it is refused rather than lost."""
    view = RedirectView.as_view(pattern_name=f"admin:{to}", query_string=True, http_method_names=["get", "head"])
    return path(route, view, name="moved")


urlpatterns = [
    path("", today.today, name="today"),
    path("manual/", manual, name="manual"),
    path("needs/", needs.needs, name="needs"),
    # Inbox
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/news/", inbox.news, name="inbox_news"),
    path("inbox/<int:pk>/", inbox.inbox, name="chat"),
    path("inbox/<int:pk>/news/", inbox.news, name="chat_news"),
    path("inbox/<int:pk>/before/<int:before>/", inbox.earlier, name="chat_earlier"),
    path("inbox/<int:pk>/draft/", actions.draft, name="chat_draft"),
    path("inbox/<int:pk>/template/", templates.send, name="chat_template"),
    path("inbox/<int:pk>/saved/", actions.saved_replies, name="chat_saved"),
    path("inbox/<int:pk>/do/<slug:name>/", actions.lead_action, name="lead_action"),
    path("inbox/message/<int:pk>/file/", files.file, name="message_file"),
    path("inbox/message/<int:pk>/do/<slug:name>/", actions.message_action, name="message_action"),
    path("inbox/why/<int:pk>/", why.why, name="why"),
    path("inbox/<int:pk>/memory/", memory.memory, name="memory"),
    path("inbox/<int:pk>/memory/turns/<int:turn_pk>/", memory.turn, name="memory_turn"),
    path("inbox/<int:pk>/memory/facts/save/", memory.save_fact, name="save_fact"),
    path("inbox/<int:pk>/memory/facts/delete/", memory.delete_fact, name="delete_fact"),
    # Board and leads
    path("board/", board.board, name="board"),
    path("leads/lead/<int:pk>/merge/", merging.merge, name="lead_merge"),
    path("leads/lead/<int:pk>/export/", lead_views.export, name="lead_export"),
    path("leads/lead/bulk/", bulk_views.new, name="bulk_new"),
    path("leads/lead/bulk/<int:pk>/", bulk_views.show, name="bulk"),
    path("leads/lead/bulk/<int:pk>/download/", bulk_views.download, name="bulk_download"),
    path("leads/lead/import/", spreadsheets.upload, name="import_leads"),
    path("leads/lead/import/confirm/", spreadsheets.confirm, name="confirm_import"),
    path("leads/lead/export/", spreadsheets.export, {"ending": "csv"}, name="export_leads"),
    path("leads/lead/export/xlsx/", spreadsheets.export, {"ending": "xlsx"}, name="export_leads_xlsx"),
    # Campaigns
    path("conversations/campaign/for/<int:pk>/", campaigns.for_listed, name="campaign_for_listed"),
    path("conversations/campaign/<int:pk>/", campaigns.detail, name="campaign"),
    path("conversations/campaign/<int:pk>/file/", campaigns.file, name="campaign_file"),
    path("conversations/campaign/<int:pk>/do/<slug:name>/", campaigns.action, name="campaign_action"),
    # Orders
    path("sales/order/<int:pk>/", orders.detail, name="order"),
    path("sales/order/<int:pk>/change/", orders.change, name="order_change"),
    path("sales/order/<int:pk>/do/<slug:name>/", orders.action, name="order_action"),
    path("sales/order/new/<int:pk>/", orders.new, name="order_new"),
    # Agenda
    path("agenda/", agenda.agenda, name="agenda"),
    path("agenda/block/", agenda.block, name="block_time"),
    path("agenda/unblock/", agenda.unblock, name="unblock_time"),
    path("agenda/new/", appointments.choose_lead, name="appointment_lead"),
    path("agenda/new/<int:pk>/", appointments.new, name="appointment_new"),
    path("agenda/<int:pk>/", appointments.detail, name="appointment"),
    path("agenda/<int:pk>/move/", appointments.move, name="appointment_move"),
    path("agenda/<int:pk>/do/<slug:name>/", appointments.action, name="appointment_action"),
    # Knowledge
    path("knowledge/documents/", documents.index, name="documents"),
    path("knowledge/documents/progress/", documents.progress, name="documents_progress"),
    path("knowledge/documents/upload/", documents.upload, name="documents_upload"),
    path("knowledge/documents/<int:pk>/", documents.detail, name="document"),
    path("knowledge/documents/<int:pk>/download/", documents.download, name="document_download"),
    path("knowledge/documents/<int:pk>/replace/", documents.replace, name="document_replace"),
    path("knowledge/documents/<int:pk>/sending/", documents.allow_sending, name="document_sending"),
    path("knowledge/documents/<int:pk>/delete/", documents.delete, name="document_delete"),
    path("knowledge/documents/<int:pk>/audience/", documents.choose_audience, name="document_audience"),
    path("knowledge/documents/<int:pk>/columns/", documents.choose_columns, name="document_columns"),
    path("knowledge/documents/<int:pk>/edition/", documents.take_edition, name="document_edition"),
    path("knowledge/told/", told.told, name="knowledge_told"),
    path("knowledge/search/", search.try_question, name="knowledge_search"),
    # Playbook and playground
    path("playbook/", playbook.edit, name="playbook"),
    path("playbook/discard/", playbook.discard, name="playbook_discard"),
    path("playbook/versions/", playbook.versions, name="playbook_versions"),
    path("playbook/versions/<int:number>/", playbook.version, name="playbook_version"),
    path("playbook/versions/<int:number>/roll-back/", playbook.roll_back, name="playbook_roll_back"),
    path("leads/offer/prices/", offers.prices, name="offer_prices"),
    path("leads/offer/pictures/<int:pk>/", offers.picture, name="offer_picture"),
    path("leads/offer/import/", offer_imports.choose, name="offers_import"),
    path("leads/offer/import/<int:pk>/", offer_imports.show, name="offers_import_job"),
    path("leads/offer/import/<int:pk>/progress/", offer_imports.progress, name="offers_import_progress"),
    path("leads/offer/import/<int:pk>/confirm/", offer_imports.confirm, name="offers_import_confirm"),
    path("playbook/replays/", replay.choose, name="replays"),
    path("playbook/replays/start/", replay.start, name="replay_start"),
    path("playbook/replays/<int:pk>/", replay.results, name="replay"),
    path("playbook/replays/<int:pk>/stop/", replay.stop, name="replay_stop"),
    path("playbook/replays/<int:pk>/publish/", replay.publish, name="replay_publish"),
    path("playbook/corrections/", signals.index, name="corrections"),
    path("inbox/message/<int:pk>/signal/", signals.signal, name="message_signal"),
    path("inbox/<int:pk>/scenario/", replay.scenario, name="lead_scenario"),
    path("playground/", playground.playground, name="playground"),
    path("playground/say/", playground.say, name="playground_say"),
    path("playground/restart/", playground.restart, name="playground_restart"),
    # Reports
    path("sales/sale/export/", spreadsheets.export, {"ending": "csv", "what": "sales"}, name="export_sales"),
    path("sales/sale/export/xlsx/", spreadsheets.export, {"ending": "xlsx", "what": "sales"}, name="export_sales_xlsx"),
    path("reports/", reports.report, {"name": "funnel"}, name="report_funnel"),
    path("reports/sources/", reports.report, {"name": "sources"}, name="report_sources"),
    path("reports/team/", reports.report, {"name": "team"}, name="report_team"),
    path("reports/objections/", reports.report, {"name": "objections"}, name="report_objections"),
    path("reports/cost/", reports.report, {"name": "cost"}, name="report_cost"),
    path("reports/speed/", reports.report, {"name": "speed"}, name="report_speed"),
    # Settings
    path("setup/", setup.show, name="setup"),
    path("setup/progress/", setup.progress, name="setup_progress"),
    path("setup/discard/", setup.discard, name="setup_discard"),
    path("settings/business/", business.edit, name="business_settings"),
    path("settings/model/", model.edit, name="model_settings"),
    path("settings/model/remove-key/", model.remove_key, name="model_remove_key"),
    path("settings/payments/", payments.edit, name="payment_settings"),
    path("settings/payments/disconnect/", payments.disconnect, name="payment_disconnect"),
    path("settings/numbers/", numbers.index, name="numbers"),
    path("settings/numbers/new/evolution/", numbers.add, {"provider": "evolution"}, name="number_new_evolution"),
    path("settings/numbers/new/meta/", numbers.add, {"provider": "cloud"}, name="number_new_cloud"),
    path("settings/numbers/<int:pk>/", numbers.edit, name="number"),
    path("settings/numbers/<int:pk>/connect/", numbers.connect, name="number_connect"),
    path("settings/numbers/<int:pk>/state/", numbers.state, name="number_state"),
    path("settings/numbers/<int:pk>/live/", numbers.switch, name="number_live"),
    path("settings/numbers/<int:pk>/delete/", numbers.delete, name="number_delete"),
    path("settings/team/", team.index, name="team"),
    path("settings/team/invite/", team.invite, name="team_invite"),
    path("settings/team/<int:pk>/", team.edit, name="member"),
    path("settings/team/<int:pk>/send/", team.send_again, name="member_send"),
    path("settings/team/<int:pk>/remove/", team.remove, name="member_remove"),
    path("settings/alerts/", team.own_alerts, name="my_alerts"),
    path("join/<str:token>/", team.join, name="join"),
    path("integrations/", integrations.integrations, name="integrations"),
    path("integrations/token/revoke/", integrations.revoke_token, name="revoke_token"),
    path("integrations/<int:pk>/remove/", integrations.unsubscribe, name="unsubscribe"),
    path("business/switch/", businesses.switch, name="switch_business"),
    path("business/new/", businesses.new, name="new_business"),
    path("business/pause/", businesses.pause, name="pause_agent"),
    path("business/copy/", businesses.copy, name="copy_business"),
    path("business/delete/", businesses.delete, name="delete_business"),
    path("business/delete-demo/", businesses.delete_demo, name="delete_demo"),
    path("language/", login.set_language, name="set_language"),
    path("password/", login.AskForReset.as_view(), name="admin_password_reset"),
    path("password/<uidb64>/<token>/", login.Reset.as_view(), name="password_reset_confirm"),
    # Earlier addresses
    moved("playbook/offers/", "leads_offer_changelist"),
    moved("playbook/offers/new/", "leads_offer_add"),
    moved("playbook/offers/import/", "offers_import"),
    moved("playbook/offers/<int:object_id>/", "leads_offer_change"),
    moved("knowledge/answers/", "knowledge_answer_changelist"),
    moved("knowledge/answers/new/", "knowledge_answer_add"),
    moved("knowledge/answers/<int:object_id>/", "knowledge_answer_change"),
    moved("knowledge/gaps/", "knowledge_gap_changelist"),
    moved("settings/events/", "conversations_rawevent_changelist"),
    moved("settings/events/<int:object_id>/", "conversations_rawevent_change"),
]
