//! The build script, on folders of levels that are sound and that are not.

#[path = "../../scripts/build/levels.rs"]
mod index;

const TWO_CHAPTERS: &str = r#"{"chapters": [
    {"name": "One", "scene": "cave", "levels": ["a"]},
    {"name": "Two", "scene": "lake", "levels": ["b", "c"]}
]}"#;
const SOUND: [(&str, &str); 4] = [
    ("campaign", TWO_CHAPTERS),
    ("a", r#"{ "name": "A", "number": 1 } // the first"#),
    ("b", r#"{"name": "B", "number": 2}"#),
    ("c", r#"{"name": "C", "number": 3, "hard": true}"#),
];

/// Indexes the sound campaign with these files written over it.
fn index_with(changes: &[(&str, &str)]) -> Result<String, String> {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("deep-sea");
    std::fs::create_dir(&folder).unwrap();
    for (stem, text) in SOUND.iter().chain(changes) {
        std::fs::write(folder.join(format!("{stem}.json")), text).unwrap();
    }
    index::index(root.path())
}

#[test]
fn a_new_folder_becomes_a_campaign_whose_chapters_may_differ_in_length() {
    let code = index_with(&[]).unwrap();
    for part in [
        "static DEEP_SEA: Contents",
        "campaign: Campaign::DeepSea,",
        r#"number: 1, name: "One", scene: "cave", levels: 1..=1"#,
        r#"number: 2, name: "Two", scene: "lake", levels: 2..=3"#,
        r#"name: "A", is_hard: false }, file: "{\"name\":\"A\",\"number\":1}" }"#,
        r#"name: "C", is_hard: true"#,
    ] {
        assert!(code.contains(part), "{part} is not in {code}");
    }
}

#[test]
fn a_fault_in_the_data_is_named() {
    for (stem, text, fault) in [
        ("b", "{\n\"name\" \"B\"}", "b.json: line 2: expected `:`"),
        ("b", r#"{"name": "B", "number": 3}"#, "b.json: line 1: `number` must be 2"),
        ("b", r#"{"number": 2}"#, "b.json: line 1: `name` must be a text"),
        ("d", "{}", "campaign.json does not list it"),
        ("campaign", &TWO_CHAPTERS.replace("\"c\"", "\"e\""), "e.json: "),
        ("campaign", &TWO_CHAPTERS.replace("\"c\"", "\"a\""), "a.json: it is listed twice"),
        ("campaign", &TWO_CHAPTERS.replace("\"a\"", ""), "line 2: `levels` must be a list that is not empty"),
        ("campaign", &TWO_CHAPTERS.replace("\"lake\"", "7"), "line 3: `scene` must be a text"),
    ] {
        let message = index_with(&[(stem, text)]).unwrap_err();
        assert!(message.contains(fault), "{message}");
    }
}
