from django.db import migrations

# Every won cycle is a sale, whatever kind of contact its lead is by now. Who owned the lead that day is not stored.
PAST_WINS = """
    INSERT INTO sales_sale (
        business_id, lead_id, cycle, type, at, description, amount, seller_id, source, ad, voided, corrections
    )
    SELECT won.business_id, lead.id, won.number,
        CASE WHEN row_number() OVER (PARTITION BY lead.id ORDER BY won.at, won.id) = 1 THEN 'first' ELSE 'repeat' END,
        won.at, coalesce(offer.name, ''), won.amount, lead.owner_id, lead.source,
        jsonb_strip_nulls(jsonb_build_object('id', lead.ad -> 'id', 'title', lead.ad -> 'title')), false, '[]'
    FROM leads_cycle won JOIN leads_lead lead ON lead.id = won.lead_id LEFT JOIN leads_offer offer ON offer.id = won.offer_id
    WHERE won.outcome = 'won' AND NOT lead.is_test ORDER BY won.at, won.id
"""


class Migration(migrations.Migration):
    dependencies = [("sales", "0003_ledger")]

    operations = [migrations.RunSQL(PAST_WINS, "DELETE FROM sales_sale")]
