from conversations.models.channel import Channel, Conversation, EarlyEvent, RawEvent
from conversations.models.message import FollowUp, Message
from conversations.models.notice import Notice, Subscription
from conversations.models.turn import Turn

__all__ = ["Channel", "Conversation", "EarlyEvent", "FollowUp", "Message", "Notice", "RawEvent", "Subscription", "Turn"]
