import pytest

from ginrummy import to_data
from ginrummy.analysis.cards import cards


@pytest.mark.parametrize(
    ("sent", "read", "pointers"),
    [
        pytest.param("ks 789h ks", "KS 7H 8H 9H KS", [], id="in order with repeats"),
        pytest.param("7h 8 9h zz", "7H 9H", ["/cards", "/cards"], id="faults in a string"),
        pytest.param(["7h", None, [9, "h"], "zz"], "7H 9H", ["/cards/1", "/cards/3"], id="faults in a list"),
        pytest.param("7h-10h 2c", "2C", ["/cards"], id="neither end of a range"),
        pytest.param("", "", [], id="no text"),
        pytest.param([], "", [], id="no items"),
        pytest.param("ace of spades " * 1000, "AS " * 1000, [], id="more than a deck"),
        pytest.param("x " * 30 + "7h", "7H", ["/cards"] * 20, id="text after twenty faults"),
        pytest.param(["x"] * 30 + ["7h"], "7H", [f"/cards/{n}" for n in range(20)], id="items after twenty faults"),
    ],
)
def test_it_gives_what_it_could_read_and_the_faults(client, sent, read, pointers):
    response = client.post("/v1/cards", json={"cards": sent})
    reply = response.json
    assert (response.status_code, reply["cards"]) == (200, read.split())
    assert [error["pointer"] for error in reply["errors"]] == pointers
    assert to_data(cards(sent)) | {"rules": reply["rules"]} == reply


def test_it_returns_the_rules_in_full(client):
    rules = client.post("/v1/cards", json={"cards": "", "rules": {"preset": "classic", "target": "50"}}).json["rules"]
    assert (rules["gin_bonus"], rules["target"]) == (20, 50)


@pytest.mark.parametrize(
    ("sent", "faults"),
    [
        pytest.param({}, [("missing_field", "/cards")], id="no cards"),
        pytest.param({"cards": 7}, [("invalid_value", "/cards")], id="a number"),
        pytest.param({"cards": ["7h"] * 1001}, [("too_many", "/cards")], id="a long list"),
        pytest.param({"cards": "7h " * 1001}, [("too_many", "/cards")], id="too many in a text"),
        pytest.param({"cards": " " * 20_001}, [("too_many", "/cards")], id="a long text"),
        pytest.param({"cards": "zz", "rules": "texas"}, [("invalid_value", "/rules")], id="bad rules"),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused(client, sent, faults):
    response = client.post("/v1/cards", json=sent)
    assert response.status_code == 422
    assert [(error["code"], error["pointer"]) for error in response.json["errors"]] == faults
