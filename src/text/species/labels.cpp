#include "text/species/labels.h"

#include <QCoreApplication>

namespace grownups::text {
namespace {

// clang-format off
constexpr std::array sexLabels{
    QT_TRANSLATE_NOOP("Sex", "male"), QT_TRANSLATE_NOOP("Sex", "female"),
};

constexpr std::array sizeLabels{
    QT_TRANSLATE_NOOP("Size", "tiny"), QT_TRANSLATE_NOOP("Size", "small"),
    QT_TRANSLATE_NOOP("Size", "medium"), QT_TRANSLATE_NOOP("Size", "large"),
    QT_TRANSLATE_NOOP("Size", "huge"), QT_TRANSLATE_NOOP("Size", "gigantic"),
};

constexpr std::array colorLabels{
    QT_TRANSLATE_NOOP("Color", "black"), QT_TRANSLATE_NOOP("Color", "red"),
    QT_TRANSLATE_NOOP("Color", "green"), QT_TRANSLATE_NOOP("Color", "brown"),
    QT_TRANSLATE_NOOP("Color", "blue"), QT_TRANSLATE_NOOP("Color", "magenta"),
    QT_TRANSLATE_NOOP("Color", "cyan"), QT_TRANSLATE_NOOP("Color", "gray"),
    QT_TRANSLATE_NOOP("Color", "orange"), QT_TRANSLATE_NOOP("Color", "bright green"),
    QT_TRANSLATE_NOOP("Color", "yellow"), QT_TRANSLATE_NOOP("Color", "bright blue"),
    QT_TRANSLATE_NOOP("Color", "bright magenta"), QT_TRANSLATE_NOOP("Color", "bright cyan"),
    QT_TRANSLATE_NOOP("Color", "white"),
};

constexpr std::array attackKindLabels{
    QT_TRANSLATE_NOOP("AttackKind", "bite"), QT_TRANSLATE_NOOP("AttackKind", "breath"),
    QT_TRANSLATE_NOOP("AttackKind", "butt"), QT_TRANSLATE_NOOP("AttackKind", "claw"),
    QT_TRANSLATE_NOOP("AttackKind", "engulf"), QT_TRANSLATE_NOOP("AttackKind", "explode"),
    QT_TRANSLATE_NOOP("AttackKind", "death blast"), QT_TRANSLATE_NOOP("AttackKind", "gaze"),
    QT_TRANSLATE_NOOP("AttackKind", "hug"), QT_TRANSLATE_NOOP("AttackKind", "kick"),
    QT_TRANSLATE_NOOP("AttackKind", "multiply"), QT_TRANSLATE_NOOP("AttackKind", "passive"),
    QT_TRANSLATE_NOOP("AttackKind", "scream"), QT_TRANSLATE_NOOP("AttackKind", "spell"),
    QT_TRANSLATE_NOOP("AttackKind", "spit"), QT_TRANSLATE_NOOP("AttackKind", "sting"),
    QT_TRANSLATE_NOOP("AttackKind", "tentacle"), QT_TRANSLATE_NOOP("AttackKind", "touch"),
    QT_TRANSLATE_NOOP("AttackKind", "volley"), QT_TRANSLATE_NOOP("AttackKind", "weapon"),
};

constexpr std::array damageLabels{
    QT_TRANSLATE_NOOP("Damage", "acid"), QT_TRANSLATE_NOOP("Damage", "arcane"),
    QT_TRANSLATE_NOOP("Damage", "behead"), QT_TRANSLATE_NOOP("Damage", "blind"),
    QT_TRANSLATE_NOOP("Damage", "calm"), QT_TRANSLATE_NOOP("Damage", "cancel"),
    QT_TRANSLATE_NOOP("Damage", "clerical"), QT_TRANSLATE_NOOP("Damage", "cold"),
    QT_TRANSLATE_NOOP("Damage", "confuse"), QT_TRANSLATE_NOOP("Damage", "corrode"),
    QT_TRANSLATE_NOOP("Damage", "death"), QT_TRANSLATE_NOOP("Damage", "decay"),
    QT_TRANSLATE_NOOP("Damage", "digest"), QT_TRANSLATE_NOOP("Damage", "disarm"),
    QT_TRANSLATE_NOOP("Damage", "disease"), QT_TRANSLATE_NOOP("Damage", "disenchant"),
    QT_TRANSLATE_NOOP("Damage", "disintegration"),
    QT_TRANSLATE_NOOP("Damage", "drain constitution"),
    QT_TRANSLATE_NOOP("Damage", "drain dexterity"), QT_TRANSLATE_NOOP("Damage", "drain energy"),
    QT_TRANSLATE_NOOP("Damage", "drain intelligence"), QT_TRANSLATE_NOOP("Damage", "drain life"),
    QT_TRANSLATE_NOOP("Damage", "famine"), QT_TRANSLATE_NOOP("Damage", "fear"),
    QT_TRANSLATE_NOOP("Damage", "fire"), QT_TRANSLATE_NOOP("Damage", "gibber"),
    QT_TRANSLATE_NOOP("Damage", "hallucinate"), QT_TRANSLATE_NOOP("Damage", "heal"),
    QT_TRANSLATE_NOOP("Damage", "hunger"), QT_TRANSLATE_NOOP("Damage", "knockback"),
    QT_TRANSLATE_NOOP("Damage", "larvae"), QT_TRANSLATE_NOOP("Damage", "luck"),
    QT_TRANSLATE_NOOP("Damage", "lycanthropy"), QT_TRANSLATE_NOOP("Damage", "magic missile"),
    QT_TRANSLATE_NOOP("Damage", "paralyse"), QT_TRANSLATE_NOOP("Damage", "pestilence"),
    QT_TRANSLATE_NOOP("Damage", "petrify"), QT_TRANSLATE_NOOP("Damage", "physical"),
    QT_TRANSLATE_NOOP("Damage", "piercing scream"), QT_TRANSLATE_NOOP("Damage", "pit"),
    QT_TRANSLATE_NOOP("Damage", "poison"), QT_TRANSLATE_NOOP("Damage", "polymorph"),
    QT_TRANSLATE_NOOP("Damage", "potion"), QT_TRANSLATE_NOOP("Damage", "psionic"),
    QT_TRANSLATE_NOOP("Damage", "quills"), QT_TRANSLATE_NOOP("Damage", "random breath"),
    QT_TRANSLATE_NOOP("Damage", "regrow heads"), QT_TRANSLATE_NOOP("Damage", "rust"),
    QT_TRANSLATE_NOOP("Damage", "seduce"), QT_TRANSLATE_NOOP("Damage", "shock"),
    QT_TRANSLATE_NOOP("Damage", "sleep"), QT_TRANSLATE_NOOP("Damage", "slime"),
    QT_TRANSLATE_NOOP("Damage", "slow"), QT_TRANSLATE_NOOP("Damage", "song"),
    QT_TRANSLATE_NOOP("Damage", "sonic"), QT_TRANSLATE_NOOP("Damage", "special"),
    QT_TRANSLATE_NOOP("Damage", "spores"), QT_TRANSLATE_NOOP("Damage", "steal amulet"),
    QT_TRANSLATE_NOOP("Damage", "steal gold"), QT_TRANSLATE_NOOP("Damage", "steal intrinsic"),
    QT_TRANSLATE_NOOP("Damage", "steal item"), QT_TRANSLATE_NOOP("Damage", "stick"),
    QT_TRANSLATE_NOOP("Damage", "stun"), QT_TRANSLATE_NOOP("Damage", "succubus"),
    QT_TRANSLATE_NOOP("Damage", "teleport"), QT_TRANSLATE_NOOP("Damage", "tickle"),
    QT_TRANSLATE_NOOP("Damage", "water"), QT_TRANSLATE_NOOP("Damage", "web"),
    QT_TRANSLATE_NOOP("Damage", "wind"), QT_TRANSLATE_NOOP("Damage", "wither"),
    QT_TRANSLATE_NOOP("Damage", "wound legs"), QT_TRANSLATE_NOOP("Damage", "wrap"),
};

constexpr std::array resistanceLabels{
    QT_TRANSLATE_NOOP("Resistance", "fire"), QT_TRANSLATE_NOOP("Resistance", "cold"),
    QT_TRANSLATE_NOOP("Resistance", "sleep"), QT_TRANSLATE_NOOP("Resistance", "disintegration"),
    QT_TRANSLATE_NOOP("Resistance", "shock"), QT_TRANSLATE_NOOP("Resistance", "poison"),
    QT_TRANSLATE_NOOP("Resistance", "acid"), QT_TRANSLATE_NOOP("Resistance", "petrification"),
    QT_TRANSLATE_NOOP("Resistance", "level drain"), QT_TRANSLATE_NOOP("Resistance", "death"),
    QT_TRANSLATE_NOOP("Resistance", "psychic"), QT_TRANSLATE_NOOP("Resistance", "sonic"),
    QT_TRANSLATE_NOOP("Resistance", "sickness"),
};

constexpr std::array traitLabels{
    QT_TRANSLATE_NOOP("Trait", "flies"), QT_TRANSLATE_NOOP("Trait", "swims"),
    QT_TRANSLATE_NOOP("Trait", "amorphous"), QT_TRANSLATE_NOOP("Trait", "walks through walls"),
    QT_TRANSLATE_NOOP("Trait", "tunnels"), QT_TRANSLATE_NOOP("Trait", "clings"),
    QT_TRANSLATE_NOOP("Trait", "amphibious"), QT_TRANSLATE_NOOP("Trait", "hides under things"),
    QT_TRANSLATE_NOOP("Trait", "hides"), QT_TRANSLATE_NOOP("Trait", "breathless"),
    QT_TRANSLATE_NOOP("Trait", "eyeless"), QT_TRANSLATE_NOOP("Trait", "handless"),
    QT_TRANSLATE_NOOP("Trait", "limbless"), QT_TRANSLATE_NOOP("Trait", "headless"),
    QT_TRANSLATE_NOOP("Trait", "mindless"), QT_TRANSLATE_NOOP("Trait", "humanoid"),
    QT_TRANSLATE_NOOP("Trait", "unsolid"), QT_TRANSLATE_NOOP("Trait", "animal"),
    QT_TRANSLATE_NOOP("Trait", "slithers"), QT_TRANSLATE_NOOP("Trait", "thick hide"),
    QT_TRANSLATE_NOOP("Trait", "lays eggs"), QT_TRANSLATE_NOOP("Trait", "regenerates"),
    QT_TRANSLATE_NOOP("Trait", "sees invisible"), QT_TRANSLATE_NOOP("Trait", "teleports"),
    QT_TRANSLATE_NOOP("Trait", "teleport control"), QT_TRANSLATE_NOOP("Trait", "acidic"),
    QT_TRANSLATE_NOOP("Trait", "poisonous"), QT_TRANSLATE_NOOP("Trait", "eats meat"),
    QT_TRANSLATE_NOOP("Trait", "eats plants"), QT_TRANSLATE_NOOP("Trait", "no polymorph form"),
    QT_TRANSLATE_NOOP("Trait", "eats metal"), QT_TRANSLATE_NOOP("Trait", "were-creature"),
    QT_TRANSLATE_NOOP("Trait", "undead"), QT_TRANSLATE_NOOP("Trait", "demon"),
    QT_TRANSLATE_NOOP("Trait", "lord"), QT_TRANSLATE_NOOP("Trait", "prince"),
    QT_TRANSLATE_NOOP("Trait", "neuter"), QT_TRANSLATE_NOOP("Trait", "always female"),
    QT_TRANSLATE_NOOP("Trait", "shapeshifter"), QT_TRANSLATE_NOOP("Trait", "always male"),
    QT_TRANSLATE_NOOP("Trait", "proper name"), QT_TRANSLATE_NOOP("Trait", "always peaceful"),
    QT_TRANSLATE_NOOP("Trait", "always hostile"), QT_TRANSLATE_NOOP("Trait", "follows the hero"),
    QT_TRANSLATE_NOOP("Trait", "domestic"), QT_TRANSLATE_NOOP("Trait", "nasty"),
    QT_TRANSLATE_NOOP("Trait", "strong"), QT_TRANSLATE_NOOP("Trait", "infravision"),
    QT_TRANSLATE_NOOP("Trait", "infravisible"), QT_TRANSLATE_NOOP("Trait", "genocidable"),
    QT_TRANSLATE_NOOP("Trait", "leaves no corpse"), QT_TRANSLATE_NOOP("Trait", "unique"),
    QT_TRANSLATE_NOOP("Trait", "never random"), QT_TRANSLATE_NOOP("Trait", "worth 1 XP"),
    QT_TRANSLATE_NOOP("Trait", "not in Gehennom"), QT_TRANSLATE_NOOP("Trait", "player monster"),
    QT_TRANSLATE_NOOP("Trait", "only in Gehennom"), QT_TRANSLATE_NOOP("Trait", "adult dragon"),
    QT_TRANSLATE_NOOP("Trait", "Rider"), QT_TRANSLATE_NOOP("Trait", "incorporeal"),
    QT_TRANSLATE_NOOP("Trait", "born at base level"), QT_TRANSLATE_NOOP("Trait", "golem"),
    QT_TRANSLATE_NOOP("Trait", "never falls"), QT_TRANSLATE_NOOP("Trait", "large groups"),
    QT_TRANSLATE_NOOP("Trait", "small groups"), QT_TRANSLATE_NOOP("Trait", "whirly"),
    QT_TRANSLATE_NOOP("Trait", "laughs"), QT_TRANSLATE_NOOP("Trait", "misshapen for suits"),
    QT_TRANSLATE_NOOP("Trait", "animated by writing"), QT_TRANSLATE_NOOP("Trait", "floats"),
    QT_TRANSLATE_NOOP("Trait", "has a home plane"), QT_TRANSLATE_NOOP("Trait", "divides in water"),
    QT_TRANSLATE_NOOP("Trait", "telepathic"), QT_TRANSLATE_NOOP("Trait", "hurt by light"),
};
// clang-format on

template <WordEnum E, std::size_t Count>
QString translated(const char* context, const std::array<const char*, Count>& labels, E value)
{
    static_assert(Count == enumCount<E>);
    return QCoreApplication::translate(context, labels.at(indexOf(value)));
}

} // namespace

QString label(Sex value)
{
    return translated("Sex", sexLabels, value);
}

QString label(Size value)
{
    return translated("Size", sizeLabels, value);
}

QString label(Color value)
{
    return translated("Color", colorLabels, value);
}

QString label(AttackKind value)
{
    return translated("AttackKind", attackKindLabels, value);
}

QString label(Damage value)
{
    return translated("Damage", damageLabels, value);
}

QString label(Resistance value)
{
    return translated("Resistance", resistanceLabels, value);
}

QString label(Trait value)
{
    return translated("Trait", traitLabels, value);
}

} // namespace grownups::text
