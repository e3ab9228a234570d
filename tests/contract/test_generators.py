"""The document avoids each form that trips a generator of clients. tests/clients runs seven."""

import json
import re
from collections import Counter

import jsonschema_rs
import pytest

import iudex
from iudex.api.openapi.json_schema import reached, rewrite
from iudex.games import GAMES
from tests.support.contract import operations, resolved, served, validator
from tests.support.games import midgame, plain

SCHEMAS = served()["components"]["schemas"]
OPERATIONS = [operation for _, _, operation in operations(served)]
SENT = reached((operation.get("requestBody") for operation in OPERATIONS), SCHEMAS)
RECEIVED = reached(
    (
        resolved(each, served)
        for operation in OPERATIONS
        for each in operation["responses"].values()
    ),
    SCHEMAS,
)


def having(violation, names=SCHEMAS):
    """The names of the schemas in which some part has a fault."""
    found = set()
    for name in names:
        rewrite(
            SCHEMAS[name], lambda part, name=name: (violation(part) and found.add(name)) or part
        )
    return found


def target(schema):
    return resolved(schema, served)


def types(schema):
    kind = schema.get("type", [])
    return {kind} if isinstance(kind, str) else set(kind)


def as_a_client_checks(name):
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": SCHEMAS}}
    return jsonschema_rs.Draft202012Validator(root).is_valid


def as_we_check(name):
    return validator(f"#/components/schemas/{name}", served).is_valid


def test_no_record_is_also_a_union():
    assert not having(
        lambda part: "properties" in part and part.keys() & {"oneOf", "anyOf", "allOf"}
    )


def test_a_union_has_a_discriminator_or_adds_null_or_unknown_events():
    def is_plain(part):
        last = part.get("anyOf", [{}])[-1]
        adds = last == {"type": "null"} or last.get("$ref", "").endswith("UnknownEvent")
        return "anyOf" not in part or (len(part["anyOf"]) == 2 and adds)

    assert not having(lambda part: not is_plain(part))
    assert not having(lambda part: "oneOf" in part and "discriminator" not in part)
    assert not having(lambda part: len(types(part) - {"null"}) > 1 or "prefixItems" in part)


def test_the_members_of_a_union_differ_by_a_pattern():
    for union in SCHEMAS.values():
        for tag, member in union.get("discriminator", {}).get("mapping", {}).items():
            assert target({"$ref": member})["properties"]["type"]["pattern"] == f"^{tag}$"


def test_a_union_that_may_be_null_somewhere_says_so_itself():
    def is_silent(part):
        held = [target(choice) for choice in part.get("anyOf", ())]
        return {"type": "null"} in held and "oneOf" in held[0] and not held[0].get("x-nullable")

    assert not having(is_silent)


def test_no_enum_lies_two_lists_or_maps_deep():
    def held(part):
        item = part.get("items", part.get("additionalProperties"))
        return item if isinstance(item, dict) else {}

    assert not having(lambda part: "enum" in target(held(held(part))))


def test_an_enum_that_a_client_may_leave_out_has_a_name():
    def has_one_without(part):
        fields = part.get("properties", {})
        optional = [fields[name] for name in fields.keys() - set(part.get("required", ()))]
        return any("enum" in kind for field in optional for kind in field.get("anyOf", [field]))

    assert not having(has_one_without, SENT)
    fits = as_a_client_checks("RomansGoHomeOptions")
    assert [fits({"powers": each}) for each in ("revealed", None, "hidden")] == [True, True, False]


def test_a_client_has_no_cause_to_send_what_nobody_set():
    def has_optional_container(part):
        fields = part.get("properties", {})
        optional = [target(fields[name]) for name in fields.keys() - set(part.get("required", ()))]
        return any(
            types(each) in ({"array"}, {"object"}) and "properties" not in each for each in optional
        )

    assert not having(has_optional_container, SENT)
    assert not having(lambda part: "default" in part, SENT)


def test_the_constants_of_all_enums_differ():
    constants = Counter(
        re.sub(r"\W", "_", str(constant)).upper()
        for schema in SCHEMAS.values()
        for constant in schema.get("x-enum-varnames", schema.get("enum", ()))
    )
    assert [name for name, count in constants.items() if count > 1] == []
    assert "TRAJAN_GOOD_WINE" in constants


def test_no_field_is_called_like_the_accessor_of_another():
    def collides(part):
        fields = part.get("properties", {})
        return any(f"{verb}_{name}" in fields for name in fields for verb in ("set", "get", "has"))

    assert not having(collides)


def test_a_number_beyond_32_bits_says_so():
    def is_too_wide(part):
        return part.get("maximum", 0) >= 2**31 and part.get("format") != "int64"

    assert not having(is_too_wide)
    parameters = served()["components"]["parameters"].values()
    assert not any(is_too_wide(parameter["schema"]) for parameter in parameters)


def test_names_are_identifiers_that_differ_in_any_case():
    for names in SCHEMAS, [operation["operationId"] for operation in OPERATIONS]:
        assert all(re.fullmatch("[A-Za-z]+", name) for name in names)
        assert len({name.lower() for name in names}) == len(names)


def test_no_schema_leads_back_to_itself():
    assert [name for name in SCHEMAS if name in reached([SCHEMAS[name]], SCHEMAS)] == []


@pytest.mark.parametrize(
    ("body", "valid"),
    [
        ({"packed": "p", "actions": []}, True),
        ({"snapshot": "s", "action": {"type": "skip", "seat": 0}}, True),
        ({"packed": "p"}, False),
        ({"actions": []}, False),
        ({"packed": "p", "snapshot": "s", "actions": []}, False),
        ({"packed": "p", "actions": [], "colour": "blue"}, False),
    ],
)
def test_validators_still_see_the_alternatives(body, valid):
    assert as_a_client_checks("TrajanApplyRequest")(body) == valid


def test_validators_still_see_the_types_of_seeds_and_nested_ids():
    fits = as_a_client_checks("RomansGoHomeNewRequest")
    seeds = ["ostia", 42, None, "", -1, 1.5, True, []]
    assert [seed for seed in seeds if fits({"players": 2, "seed": seed})] == seeds[:3]
    assert fits({"players": 2, "deal": {"clans": [[["axe"]]]}})
    assert not fits({"players": 2, "deal": {"clans": [[["spear"]]]}})


def test_every_record_of_a_reply_is_open_in_so_many_words_unless_its_fields_are_ids():
    shipped = [name for name in RECEIVED if name.startswith(("Trajan", "Romans", "Problem"))]
    silent = having(
        lambda part: "properties" in part and not part.get("additionalProperties"), shipped
    )
    by_id = (
        "Discards",
        "Provinces",
        "ShipFace",
        "Ships",
        "StackTops",
        "Stacks",
        "StacksDeal",
        "Trays",
    )
    assert silent == {f"Trajan{name}" for name in by_id}
    assert not having(lambda part: part.get("additionalProperties") is False, RECEIVED)


def test_rule_ids_and_codes_are_open():
    def is_closed(part):
        fields = part.get("properties", {})
        return any("enum" in json.dumps(target(fields.get(name, {}))) for name in ("rule", "code"))

    assert not having(is_closed)


@pytest.mark.parametrize("game_id", GAMES)
def test_clients_admit_what_a_later_release_adds_and_our_own_checks_do_not(game_id):
    game, name = iudex.get_game(game_id), game_id.title().replace("-", "") + "View"
    view = plain(game.view(game.load(midgame(game_id, 2)), 0))
    scored = {"type": "game_ended", "winners": [0]}
    assert as_we_check(name)(view | {"events": [scored]})
    for growth in (
        {"novelty": 1},
        {"table": view["table"] | {"novelty": 1}},
        {"events": [scored | {"novelty": 1}]},
        {"events": [{"type": "comet_seen"}]},
    ):
        assert as_a_client_checks(name)(view | growth)
        assert not as_we_check(name)(view | growth)
    assert not as_a_client_checks(name)(view | {"events": [{"type": "game_ended"}]})
