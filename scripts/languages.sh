# shellcheck shell=bash
# Keeps the translations in step with the English.

# Adds new messages to every PO file and drops the unused. A reworded one keeps its translation, marked fuzzy.
update_languages() {
  need msgmerge=gettext python3=python3
  local out po
  out=$(cargo check --locked --lib "$AS_JSON" | build_script_folder)
  mkdir -p dist
  cp "$out/languages/gemfall.pot" dist/
  for po in assets/languages/*.po; do
    msgmerge --quiet --no-wrap "$po" dist/gemfall.pot | msgattrib --no-obsolete --no-wrap --output-file "$po.new"
    mv "$po.new" "$po"
    msgfmt --statistics --verbose --output-file /dev/null "$po"
  done
  say "updated assets/languages; dist/gemfall.pot is the template for a new language"
}
