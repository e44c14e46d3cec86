"""Filling in a page's form and sending it, as a browser without JavaScript would."""

from functools import cached_property
from urllib.parse import urlencode

from tests.visiting import answer, get, page, words


class Filled:
    def __init__(self, address):
        self.path = address.partition("?")[0]
        self.open(address)

    def open(self, address):
        self.address = address
        for read_from_the_last_page in ("page", "controls", "fields"):
            vars(self).pop(read_from_the_last_page, None)
        return self

    @cached_property
    def page(self):
        return page(self.address)

    @cached_property
    def controls(self):
        form = self.page.find(id="question")
        return form.find_all(["input", "select", "textarea"], attrs={"name": True, "form": False})

    @cached_property
    def fields(self):
        return [[field["name"], value] for field in self.controls if (value := _value(field)) is not None]

    def values(self, name):
        return [value for each, value in self.fields if each == name]

    def set(self, name, value, row=0):
        """A menu has to offer the value. None unticks a box."""
        fields = [field for field in self.fields if field[0] == name]
        controls = [control for control in self.controls if control["name"] == name]
        if controls[row].name == "select":
            assert value in [option["value"] for option in controls[row].find_all("option")]
        assert controls[row].get("type") != "hidden"
        if value is None:
            self.fields.remove(fields[row])
        elif fields:
            fields[row][1] = value
        else:
            self.fields.append([name, value])
        return self

    def press(self, button):
        assert self.page.find("button", value=button)
        self.fields.append(["edit", button])
        return self.send()

    def send(self):
        return self.open(f"{self.path}?{urlencode(list(map(tuple, self.fields)))}")

    @property
    def link(self):
        """What the address bar shows afterwards."""
        return get(self.address, **{"HX-Request": "true"})["HX-Replace-Url"]

    @property
    def fraction(self):
        return answer(self.address)["probability"]["fraction"]

    @property
    def problem(self):
        return words(self.page.select_one("#answer .problem"))


def _value(field):
    if field.name == "select":
        return (field.find("option", selected=True) or field.option)["value"]
    if field.name == "textarea":
        return field.get_text().removeprefix("\n")
    if field.get("type") in ("radio", "checkbox") and not field.has_attr("checked"):
        return None
    return field.get("value", "")
