# Bash completion for grownups and grownups-cli. Commands, options, games and species come from the
# programs themselves, so they follow --game and --bestiary.

# Sets `plain` to a word without its quotes and backslashes.
_grownups_unquote() {
    case $1 in
    \"*) plain=${1//\"/} ;;
    \'*) plain=${1//\'/} ;;
    *) plain=${1//\\/} ;;
    esac
}

# Offers the lines of standard input that begin with the current word, in any letter case.
# $1 is put before each, for the finished items of a list.
_grownups_offer() {
    local line
    while IFS= read -r line; do
        line=${1-}$line
        [[ ${line,,} == "${current,,}"* ]] || continue
        case $quote in
        \") line=${line//[\\\"\$\`]/\\&} ;;
        \') line=${line//\'/\'\\\'\'} ;;
        *) line=$(printf %q "$line") line=${line//\\,/,} ;;
        esac
        COMPREPLY+=("$line")
    done
}

_grownups_words() { _grownups_offer < <(printf '%s\n' "$@"); }

_grownups_species() {
    "$cli" table species --format json "${world[@]}" 2>/dev/null |
        sed -nE 's/^ *"(male_|female_)?name": "(.+)",?$/\2/p' | sed 's/\\\(.\)/\1/g' | sort -u
}

# The values under the key $2 in the table that the command $1 prints.
_grownups_column() {
    "$cli" "$1" --format json "${world[@]}" 2>/dev/null | sed -nE "s/^ *\"$2\": \"(.+)\",?$/\1/p"
}

# The words that the help lists for the option $1, between a colon and a full stop.
_grownups_listed() {
    _grownups_words $(tr -d '\n,' <<<"$help" | sed -nE "s/.*  $1 [^:]*: ([^.]*)\..*/\1/p")
}

_grownups_value() {
    local done=
    [[ $current != *,* ]] || done=${current%,*},
    case $1 in
    --game) _grownups_offer < <(_grownups_column games id) ;;
    --rule)
        compopt -o nospace 2>/dev/null || true
        _grownups_offer < <(_grownups_column rules key | sed 's/$/=/')
        ;;
    --beast-mastery) _grownups_words unskilled basic skilled expert ;;
    --format)
        _grownups_words text json
        [[ ! $command =~ ^(table|diff|games|rules)$ ]] || _grownups_words csv markdown mediawiki
        ;;
    --saw)
        compopt -o nospace 2>/dev/null || true
        _grownups_words kill kill= wraith potion jelly form= grew= polymorph= drain status=
        ;;
    --sex) _grownups_words male female ;;
    --source)
        if [[ $command == polymorph ]]; then
            _grownups_words trap wand potion spell
        else
            _grownups_words zap broken-wand camera sunsword
        fi
        ;;
    --encoding) _grownups_words UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 Shift_JIS EUC-JP ;;
    --gear) _grownups_words usual none ;;
    --page | --theme | --language) _grownups_listed "$1" ;;
    --lesson) _grownups_words list $(grownups --lesson list 2>/dev/null) ;;
    --paper) _grownups_words a4 letter ;;
    --part)
        _grownups_words page chart1 chart2 slides handout answers worksheets \
            number-line faces pet-odds walk loads map graph family thresholds caps wait sampled \
            running-mean sweep level-over-time over-time after forms-after chain plans fights \
            verdicts sizes experience tree population colony-hp light yield encounter theft \
            variants table base-and-cap comparison check wiki plan-table fights-table \
            gremlin-facts theft-odds foes duel duel-by-level watched-duel polymorph keepers \
            farm farm-corpses farm-experience clearing legion
        ;;
    --has)
        _grownups_offer "$done" < <(printf '%s\n' {fire,poison,cold,sleep,shock,acid}-resistance \
            disintegration-resistance teleportitis telepathy invisibility see-invisible speed \
            stealth protection aggravate-monster)
        ;;
    --victims) _grownups_offer "$done" < <(_grownups_species) ;;
    --monster | --genocided | --kill | --to-form | --species | --against | --into)
        _grownups_offer < <(_grownups_species)
        ;;
    --bestiary | --variant | --export | --log) _grownups_files ;;
    esac
}

_grownups_files() { compopt -o default 2>/dev/null || true; }

_grownups() {
    local program=${1/#\~/$HOME} plain current quote=${COMP_WORDS[COMP_CWORD]:0:1}
    local cli=${program%-cli}-cli
    local command='' option='' key='' world=() at help arguments=0
    COMPREPLY=()
    _grownups_unquote "${COMP_WORDS[COMP_CWORD]}"
    current=$plain
    [[ $current != = ]] || current=

    help=$("$program" --help 2>/dev/null)
    # Bash makes three words of --game=ID, and of a victim and its weight.
    for ((at = 1; at < COMP_CWORD; at++)); do
        _grownups_unquote "${COMP_WORDS[at]}"
        if [[ $plain == = ]]; then
            # After a value it begins the rest of that value, as in --saw kill=newt.
            option=${option:-=}
        elif [[ $plain == : ]]; then
            option=--victims
        elif [[ $option ]]; then
            [[ ! $option =~ ^--(game|variant|bestiary|encoding|column)$ ]] || world+=("$option" "${plain/#\~/$HOME}")
            option='' key=$plain
        elif [[ $plain == --replace ]]; then
            world+=(--replace)
        elif [[ $plain == --* ]]; then
            [[ ! $help =~ \ "$plain"\ \<?[A-Z=,]+[\>\ ] ]] || option=$plain
        elif [[ ! $command && $program == "$cli" ]]; then
            command=$plain
            help=$("$program" "$command" --help 2>/dev/null)
        else
            ((++arguments))
        fi
    done

    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || option=${option:-=}
    if [[ $option == = ]]; then
        [[ ! $key =~ ^(kill|form|grew|polymorph)$ ]] || _grownups_value --monster
    elif [[ $option ]]; then
        _grownups_value "$option"
    elif [[ $current == -* ]]; then
        _grownups_offer < <(sed -nE 's/^  (-h, )?(--[a-z-]+).*/\2/p' <<<"$help")
    elif [[ $program != "$cli" ]]; then
        _grownups_files
    elif ((arguments == 0)) || [[ $command == diff && $arguments == 1 ]]; then
        case $command in
        '') _grownups_offer < <(sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help") ;;
        show | step | forecast | track | duel | polymorph | spawn) _grownups_offer < <(_grownups_species) ;;
        table | gremlin) _grownups_offer < <(head -n 1 <<<"$help" | cut -d ' ' -f 4 | tr '|' '\n') ;;
        diff) _grownups_value --game ;;
        run | check) _grownups_files ;;
        esac
    fi
}

complete -F _grownups grownups grownups-cli
