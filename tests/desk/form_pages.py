"""Reading a page's forms the way a browser does."""

from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse


def url(name, *args):
    return reverse(f"admin:{name}", args=args)


def soup_of(response):
    soup = BeautifulSoup(response.content, "html.parser")
    for unseen in soup.select("template, script"):
        unseen.decompose()
    return soup


def text_of(response):
    return " ".join(soup_of(response).get_text(" ").split())


def filled_in(response, form="form:is([data-guarded], .warn-unsaved-form)"):
    """What a browser would post from the page's main form, untouched."""
    data = {}
    for control in soup_of(response).select(f"{form} :is(input, select, textarea)[name]"):
        if control.name == "textarea":
            value = control.text.removeprefix("\n").replace("\n", "\r\n")
        elif control.name == "select":
            value = (control.select_one("[selected]") or control.option)["value"]
        elif control["type"] != "checkbox":
            value = control.get("value", "")
        elif control.has_attr("checked"):
            value = control.get("value", "on")
        else:
            continue
        data.setdefault(control["name"], []).append(value)
    return data


def press(client, page, label, **changes):
    """Post the form of that button, as `page` drew it. Returns the text of the page that follows."""
    button = next(each for each in soup_of(page).select("button") if each.text == label)
    form = button.find_parent("form")
    data = {each["name"]: each.get("value", "on") for each in form.select("input")} | changes
    given = {name: value for name, value in data.items() if value is not None}
    address, referer = button.get("formaction", form["action"]), page.request["PATH_INFO"]
    return text_of(client.post(address, given, headers={"Referer": referer}, follow=True))


def rows(prefix, *values):
    data = {f"{prefix}-{number}-{key}": value for number, row in enumerate(values) for key, value in row.items()}
    return data | {f"{prefix}-TOTAL_FORMS": len(values), f"{prefix}-INITIAL_FORMS": 0}


def error_beside(response, name):
    field = soup_of(response).select_one(f'[name="{name}"]').find_parent(class_=["desk-field", "field-line"])
    return " ".join(error.text for error in field.select(".errorlist li"))


def queries_for(client, url):
    client.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)
