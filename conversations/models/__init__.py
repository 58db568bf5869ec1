from conversations.models.campaign import Campaign, Recipient
from conversations.models.channel import Channel, Conversation, EarlyEvent, RawEvent, Template
from conversations.models.correction import Correction
from conversations.models.message import FollowUp, Message
from conversations.models.notice import Notice, Subscription
from conversations.models.replay import Replay, Retake
from conversations.models.staff_work import ApiAnswer, BulkChange, SavedReply
from conversations.models.turn import Turn

__all__ = [
    "ApiAnswer",
    "BulkChange",
    "Campaign",
    "Channel",
    "Conversation",
    "Correction",
    "EarlyEvent",
    "FollowUp",
    "Message",
    "Notice",
    "RawEvent",
    "Recipient",
    "Replay",
    "Retake",
    "SavedReply",
    "Subscription",
    "Template",
    "Turn",
]
