"""The API's routes. A token acts as its user, through the same operations as the admin."""

from functools import partial, reduce
from operator import or_
from typing import Any, cast

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.exceptions import PermissionDenied, ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from conversations.crm import handoff, replies, staff
from conversations.crm.segments import in_segment
from desk.access import businesses_of, manages, visible_leads
from desk.api import idempotency, serializers
from desk.api.conventions import business_meant
from knowledge.documents import add_document
from knowledge.models import Document
from leads.changes import move_lead
from leads.models import Lead, Offer
from leads.phones import home_region, parse_phone
from leads.tags import key_of
from salesagent.uploads import MAX_BYTES


class Listing(mixins.ListModelMixin, viewsets.GenericViewSet):
    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if idempotency.HEADER in request.headers and (post := vars(self).get("post")):
            self.post = partial(idempotency.once, post)

    def given(self, serializer_class: type[Serializer], data: Any = None) -> dict[str, Any]:
        serializer = serializer_class(data=self.request.data if data is None else data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class Routes(mixins.RetrieveModelMixin, Listing):
    lookup_value_regex = "[0-9]{1,18}"

    def leads(self, slug: str | None = None) -> QuerySet[Lead]:
        businesses = businesses_of(self.user).filter(Q(slug=slug) if slug else Q())
        return reduce(or_, (visible_leads(self.user, business) for business in businesses), Lead.objects.none())

    def lead_of(self, pk: int) -> Lead:
        """The one that a body names."""
        lead = self.leads().select_related("business").filter(pk=pk).first()
        if lead is None:
            raise ValidationError({"lead": [_("You have no lead with the id %(id)s.") % {"id": pk}]})
        return lead


class LeadRoutes(Routes):
    queryset = Lead.objects.none()
    serializer_class = serializers.LeadSerializer

    def get_queryset(self) -> QuerySet[Lead]:
        wanted = (
            self.given(serializers.LeadFilterSerializer, self.request.query_params) if self.action == "list" else {}
        )
        slug, phone, found = wanted.pop("business", None), wanted.pop("phone", ""), []
        segment = wanted.pop("segment", "")
        if "tag" in wanted:
            wanted["taggings__tag__key"] = key_of(wanted.pop("tag"))
        for business in businesses_of(self.user).filter(Q(slug=slug) if slug else Q()):
            leads = visible_leads(self.user, business)
            if self.action == "list" and "phone" in self.request.query_params:
                number = parse_phone(phone, home_region(business.currency, business.language))
                leads = leads.filter(identities__value=number or "")
            if segment:
                saved = business.segments.filter(name__iexact=segment).first()
                leads = in_segment(leads, saved) if saved else leads.none()
            found.append(leads)
        leads = reduce(or_, found, Lead.objects.none()).filter(**wanted)
        leads = leads.select_related("business", "offer", "owner")
        return leads.prefetch_related("profile_values", "taggings__tag").order_by("-pk")

    def shown(self, lead: Lead, status: int = 200) -> Response:
        return Response(serializers.LeadSerializer(Lead.objects.get(pk=lead.pk)).data, status)

    @extend_schema(parameters=[serializers.LeadFilterSerializer])
    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """Newest first."""
        return super().list(request, *args, **kwargs)

    @extend_schema(request=serializers.NewLeadSerializer, responses={201: serializers.LeadSerializer})
    def create(self, request: Request) -> Response:
        """Add a lead. Nothing is sent."""
        values = self.given(serializers.NewLeadSerializer)
        business = business_meant([*businesses_of(self.user)], values.pop("business", None))
        if not values.keys() & {"name", "phone"}:
            raise ValidationError({"phone": [_("Give a phone or a name.")]})
        with transaction.atomic():
            lead = staff.create_lead(business, by=self.user)
            staff.edit_lead(lead, by=self.user, **values)
        return self.shown(lead, 201)

    @extend_schema(request=serializers.LeadChangeSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Values set here count as staff's, so the agent never overwrites them."""
        staff.edit_lead(lead := self.get_object(), by=self.user, **self.given(serializers.LeadChangeSerializer))
        return self.shown(lead)

    @extend_schema(request=serializers.StageSerializer)
    @action(["post"], detail=True)
    def stage(self, request: Request, pk: str) -> Response:
        lead, move = self.get_object(), self.given(serializers.StageSerializer)
        seen = move.get("expected", "")
        move_lead(lead, to=move["stage"], by=self.user, note=move["reason"], pin=move["pin"], seen=seen)
        return self.shown(lead)

    @extend_schema(request=serializers.OutcomeSerializer)
    @action(["post"], detail=True)
    def outcome(self, request: Request, pk: str) -> Response:
        lead, result = self.get_object(), self.given(serializers.OutcomeSerializer)
        if "offer" in result:
            result["offer"] = Offer.objects.filter(business=lead.business, name__iexact=result["offer"]).first()
            if result["offer"] is None:
                raise ValidationError({"offer": [_("The business has no offer of this name.")]})
        staff.set_outcome(lead, by=self.user, seen=result.pop("expected", ""), **result)
        return self.shown(lead)

    @extend_schema(request=serializers.TagsSerializer)
    @action(["post"], detail=True)
    def tags(self, request: Request, pk: str) -> Response:
        """Add and remove tags, and leave the others."""
        staff.change_tags(lead := self.get_object(), by=self.user, **self.given(serializers.TagsSerializer))
        return self.shown(lead)

    @extend_schema(request=serializers.ConsentSerializer)
    @action(["post"], detail=True)
    def consent(self, request: Request, pk: str) -> Response:
        """Record that the lead agreed to campaigns."""
        staff.record_consent(lead := self.get_object(), by=self.user, **self.given(serializers.ConsentSerializer))
        return self.shown(lead)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def handoff(self, request: Request, pk: str) -> Response:
        """Silence the agent until the lead is handed back."""
        handoff.take_over(lead := self.get_object(), by=self.user)
        return self.shown(lead)

    @extend_schema(request=None)
    @action(["post"], detail=True)
    def resume(self, request: Request, pk: str) -> Response:
        """Hand the lead back to the agent."""
        handoff.hand_back(lead := self.get_object(), by=self.user)
        return self.shown(lead)

    @extend_schema(responses=serializers.MessageSerializer(many=True))
    @action(["get"], detail=True)
    def messages(self, request: Request, pk: str) -> Response:
        """Oldest first."""
        rows = self.paginate_queryset(self.get_object().messages.order_by("at", "pk"))
        return self.get_paginated_response(serializers.MessageSerializer(rows, many=True).data)

    @extend_schema(request=serializers.NewMessageSerializer, responses={201: serializers.MessageSerializer})
    @messages.mapping.post
    def send(self, request: Request, pk: str) -> Response:
        """Write as a seller, which takes the chat over. A text over 4,096 characters goes in parts."""
        parts = replies.send_message(
            self.get_object(), self.given(serializers.NewMessageSerializer)["text"], by=self.user
        )
        return Response(serializers.MessageSerializer(parts[0]).data, 201)


class DocumentRoutes(Routes):
    queryset = Document.objects.none()
    serializer_class = serializers.DocumentSerializer
    parser_classes = (MultiPartParser,)

    def get_queryset(self) -> QuerySet[Document]:
        return Document.objects.filter(business__in=businesses_of(self.user)).select_related("business").order_by("-pk")

    @extend_schema(request=serializers.UploadSerializer, responses={202: serializers.DocumentSerializer})
    def create(self, request: Request) -> Response:
        """For managers. It replaces a document of the same name, and is read in the background."""
        upload = self.given(serializers.UploadSerializer)
        business = business_meant([*businesses_of(self.user)], upload.get("business"))
        if not manages(self.user, business):
            raise PermissionDenied
        file = upload["file"]
        document = add_document(business, file.name, file.read(MAX_BYTES + 1), staff_only=upload["staff_only"])
        return Response(serializers.DocumentSerializer(document).data, 202)
