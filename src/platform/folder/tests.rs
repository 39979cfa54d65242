use std::time::SystemTime;

use super::*;

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_write_makes_the_folder_and_replaces_the_entry() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("not/yet");
    let mut folder = Folder::new(Some(path.clone()));
    assert_eq!(folder.read("save"), Ok(None));
    folder.write("save", b"a long first text").unwrap();
    folder.write("save", b"second").unwrap();
    assert_eq!(folder.read("save"), Ok(Some(b"second".to_vec())));
    assert_eq!(names_in(&path), ["save"]);
}

#[test]
fn a_failed_write_names_the_folder_and_leaves_nothing_behind() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("save/in the way")).unwrap();
    let mut folder = Folder::new(Some(home.path().to_owned()));
    let error = folder.write("save", b"text").unwrap_err();
    assert!(error.starts_with(home.path().to_str().unwrap()), "{error}");
    assert!(folder.read("save").is_err());
    assert_eq!(names_in(home.path()), ["save"]);
}

#[test]
fn without_a_folder_nothing_is_kept() {
    assert!(Folder::new(None).write("save", b"text").is_err());
}

#[test]
fn only_old_drafts_are_swept_away() {
    let home = tempfile::tempdir().unwrap();
    let long_ago = SystemTime::now() - 2 * ABANDONED_AFTER;
    for (name, time) in [("save", long_ago), ("save.1.draft", long_ago), ("save.2.draft", SystemTime::now())]
    {
        File::create(home.path().join(name)).unwrap().set_modified(time).unwrap();
    }
    remove_abandoned_drafts(home.path());
    assert_eq!(names_in(home.path()), ["save", "save.2.draft"]);
}
