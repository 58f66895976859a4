"""What `wartable odds` offers beyond one attack's figures."""


def test_fractions_and_attacks_side_by_side(run):
    command = "odds sirius weapons=1 shield=4 --beside weapons=2 --fractions"
    found = run(f"{command} --json").json
    assert (found["hit"], found["damage"], found["fractions"]["hit"]) == (0.5, [0.5, 0.5], "1/2")
    assert found["beside"][0]["fractions"]["hit"] == "3/4"
    assert "3/4 (75.0%)" in run(command).out
    refused = run("odds sirius weapons=1 shield=4 --beside weapons=5")
    assert (refused.status, refused.out) == (2, "")
    assert "at most 4 weapons" in refused.err


def test_a_table_of_a_file_against_a_ready_made_force(run, tmp_path):
    ship = 'name = "[red]Ajax"\ntype = "cruiser"\ngear = ["heavy laser"]'
    (tmp_path / "ours.toml").write_text(f'game = "brikspace"\n[[unit]]\n{ship}')
    command = "odds brikspace --force ours.toml --force patrol"
    table = run(f"{command} --json").json
    assert [len(row["cells"]) for row in table["rows"]] == [len(table["targets"])]
    assert "[red]Ajax (cruiser): " in run(command).out
    assert run(f"{command} weapon=laser").status == 2


def test_sirius_has_a_table_without_forces(run):
    table = run("odds sirius --table --fractions --json").json
    assert table["rows"][1]["cells"][5]["fractions"]["hit"] == "11/36"
