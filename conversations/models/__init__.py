from conversations.models.channel import Channel, Conversation, EarlyEvent, RawEvent
from conversations.models.correction import Correction
from conversations.models.message import FollowUp, Message
from conversations.models.notice import Notice, Subscription
from conversations.models.replay import Replay, Retake
from conversations.models.turn import Turn

__all__ = [
    "Channel",
    "Conversation",
    "Correction",
    "EarlyEvent",
    "FollowUp",
    "Message",
    "Notice",
    "RawEvent",
    "Replay",
    "Retake",
    "Subscription",
    "Turn",
]
