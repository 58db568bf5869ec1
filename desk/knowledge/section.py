from django.urls import path
from django.utils.translation import gettext_lazy as _

from desk.knowledge import answers, documents, gaps, search
from desk.navigation import Tab

urlpatterns = [
    path("knowledge/documents/", documents.index, name="documents"),
    path("knowledge/documents/progress/", documents.progress, name="documents_progress"),
    path("knowledge/documents/upload/", documents.upload, name="documents_upload"),
    path("knowledge/documents/<int:pk>/", documents.detail, name="document"),
    path("knowledge/documents/<int:pk>/download/", documents.download, name="document_download"),
    path("knowledge/documents/<int:pk>/replace/", documents.replace, name="document_replace"),
    path("knowledge/documents/<int:pk>/delete/", documents.delete, name="document_delete"),
    path("knowledge/answers/", answers.index, name="answers"),
    path("knowledge/answers/new/", answers.edit, name="answer_new"),
    path("knowledge/answers/<int:pk>/", answers.edit, name="answer"),
    path("knowledge/answers/<int:pk>/delete/", answers.delete, name="answer_delete"),
    path("knowledge/gaps/", gaps.index, name="gaps"),
    path("knowledge/gaps/<int:pk>/dismiss/", gaps.dismiss, name="gap_dismiss"),
    path("knowledge/search/", search.try_question, name="knowledge_search"),
]
tabs = [
    Tab("knowledge", _("Documents"), "admin:documents", order=10),
    Tab("knowledge", _("Questions and answers"), "admin:answers", order=20),
    # Gaps quote every lead, and a seller may see only some.
    Tab("knowledge", _("Unanswered"), "admin:gaps", role="manager", order=30),
    Tab("knowledge", _("Try a question"), "admin:knowledge_search", order=40),
]
