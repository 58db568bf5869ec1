from django.urls import path

from desk.memory import views

urlpatterns = [
    path("inbox/<int:pk>/memory/", views.memory, name="memory"),
    path("inbox/<int:pk>/memory/turns/<int:turn_pk>/", views.turn, name="memory_turn"),
    path("inbox/<int:pk>/memory/facts/save/", views.save_fact, name="save_fact"),
    path("inbox/<int:pk>/memory/facts/delete/", views.delete_fact, name="delete_fact"),
]
