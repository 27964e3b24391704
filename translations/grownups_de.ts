<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AfterKillsPlots</name>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message numerus="yes">
        <source>Level after %n kills</source>
        <translation>
            <numerusform>Stufe nach %n Sieg</numerusform>
            <numerusform>Stufe nach %n Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>chance of this level</source>
        <translation>Chance auf diese Stufe</translation>
    </message>
    <message>
        <source>It is certainly dead by then.</source>
        <translation>Bis dahin ist es sicher tot.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Exactly: %1
At least: %2</source>
        <translation>Genau: %1
Mindestens: %2</translation>
    </message>
    <message numerus="yes">
        <source>Form after %n kills</source>
        <translation>
            <numerusform>Form nach %n Sieg</numerusform>
            <numerusform>Form nach %n Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>chance of this form</source>
        <translation>Chance auf diese Form</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>At &quot;%1&quot;: %2.</source>
        <translation>Bei „%1“: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, or does not fit the rest</source>
        <translation>„%1“ fehlt oder passt nicht zum Rest</translation>
    </message>
    <message>
        <source>two species are called &quot;%1&quot;</source>
        <translation>zwei Arten heißen „%1“</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translation>es muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown</source>
        <translation>der Schlüssel „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation>es muss eine ganze Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>es muss eine Zahl sein</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>es muss true oder false sein</translation>
    </message>
    <message>
        <source>it must be a text of at most %1 characters</source>
        <translation>es muss ein Text mit höchstens %1 Zeichen sein</translation>
    </message>
    <message>
        <source>%1 has no species called &quot;%2&quot;</source>
        <translation>%1 hat keine Art namens „%2“</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>es muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>it must be a list</source>
        <translation>es muss eine Liste sein</translation>
    </message>
    <message>
        <source>it has more than %1 entries, which is the limit</source>
        <translation>es hat mehr als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>This is not a field of a species, or not its kind of value.</source>
        <translation>Das ist kein Feld einer Art, oder der Wert passt nicht dazu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is unknown.</source>
        <translation>„%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>it has more than %1 events, which is the limit</source>
        <translation>es hat mehr als die erlaubten %1 Ereignisse</translation>
    </message>
    <message>
        <source>line %1: it is cut short or damaged (%2).</source>
        <translation>Zeile %1: abgeschnitten oder beschädigt (%2).</translation>
    </message>
    <message>
        <source>A species has only these keys: %1.</source>
        <translation>Eine Art hat nur diese Schlüssel: %1.</translation>
    </message>
    <message>
        <source>%1: the game has no such species.</source>
        <translation>%1: Das Spiel hat keine solche Art.</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>It is in --game %1.</source>
        <translation>Es kommt in --game %1 vor.</translation>
    </message>
    <message>
        <source>&quot;grownups-cli table caps&quot; lists them all.</source>
        <translation>&quot;grownups-cli table caps&quot; listet alle auf.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1: %2 is out of range; it must be from %3 to %4.</source>
        <translation>%1: %2 liegt außerhalb des Bereichs; erlaubt ist %3 bis %4.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number; it must be from %3 to %4.</source>
        <translation>%1: „%2“ ist keine ganze Zahl; erlaubt ist %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 has no monster called &quot;%2&quot;. %3</source>
        <translation>%1 hat kein Monster namens „%2“. %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not one of %3.</source>
        <translation>%1: „%2“ ist keiner dieser Werte: %3.</translation>
    </message>
    <message>
        <source>--variant: %1 starts from %2, so --game %3 does not fit.</source>
        <translation>--variant: %1 geht von %2 aus, daher passt --game %3 nicht.</translation>
    </message>
</context>
<context>
    <name>BandFigures</name>
    <message>
        <source>Median %1
Half of cases: %2 to %3
90% of cases: %4 to %5</source>
        <translation>Median %1
Hälfte der Fälle: %2 bis %3
90 % der Fälle: %4 bis %5</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Half of cases from</source>
        <translation>Hälfte der Fälle ab</translation>
    </message>
    <message>
        <source>Half of cases to</source>
        <translation>Hälfte der Fälle bis</translation>
    </message>
    <message>
        <source>90% of cases from</source>
        <translation>90 % der Fälle ab</translation>
    </message>
    <message>
        <source>90% of cases to</source>
        <translation>90 % der Fälle bis</translation>
    </message>
</context>
<context>
    <name>BaseCapPlot</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Base %1, cap %2</source>
        <translation>Grundstufe %1, Maximum %2</translation>
    </message>
    <message>
        <source>Base level against cap</source>
        <translation>Grundstufe und Maximum</translation>
    </message>
    <message>
        <source>species shown</source>
        <translation>gezeigte Arten</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
</context>
<context>
    <name>BestiaryImport</name>
    <message>
        <source>None of its species can be read, so the game would have none left.</source>
        <translation>Keine seiner Arten ist lesbar, also bliebe dem Spiel keine übrig.</translation>
    </message>
</context>
<context>
    <name>BestiaryOption</name>
    <message>
        <source>--column: &quot;%1&quot; is not HEADING=KEY for one of the columns %2.</source>
        <translation>--column: „%1“ ist nicht ÜBERSCHRIFT=SCHLÜSSEL für eine der Spalten %2.</translation>
    </message>
    <message>
        <source>Lay species over the game&apos;s: a CSV or TSV file, or a variant&apos;s source folder.</source>
        <translation>Arten über die des Spiels legen: eine CSV- oder TSV-Datei oder der Quelltext-Ordner einer Variante.</translation>
    </message>
    <message>
        <source>Drop the game&apos;s species that the bestiary lacks.</source>
        <translation>Die Arten des Spiels entfernen, die das Bestiarium nicht hat.</translation>
    </message>
    <message>
        <source>A file&apos;s encoding, such as Shift_JIS. Default: detected.</source>
        <translation>Die Kodierung einer Datei, etwa Shift_JIS. Vorgabe: wird erkannt.</translation>
    </message>
    <message>
        <source>Read a column of the bestiary as this field, or none. May be repeated.</source>
        <translation>Eine Spalte des Bestiariums als dieses Feld lesen, oder als keines (none). Wiederholbar.</translation>
    </message>
    <message>
        <source>--%1 needs --bestiary.</source>
        <translation>--%1 braucht --bestiary.</translation>
    </message>
    <message>
        <source>&quot;grownups-cli check&quot; lists all that it finds.</source>
        <translation>„grownups-cli check“ nennt alle Befunde.</translation>
    </message>
    <message>
        <source>%1: these columns are left out: %2. --column says what one holds.</source>
        <translation>%1: Diese Spalten werden ausgelassen: %2. Mit --column geben Sie an, was eine enthält.</translation>
    </message>
    <message>
        <source>--column is for a table, and not for a source tree.</source>
        <translation>--column gilt für eine Tabelle, nicht für einen Quelltext.</translation>
    </message>
    <message>
        <source>It follows the rules of %1, with which it shares %2 of its %3 species.</source>
        <translation>Die Variante folgt den Regeln von %1, mit dem sie %2 ihrer %3 Arten teilt.</translation>
    </message>
</context>
<context>
    <name>BirthText</name>
    <message>
        <source>(%1 to %2)</source>
        <translation>(%1 bis %2)</translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation>Grundstufe %1</translation>
    </message>
    <message>
        <source>less 1 because depth %1 is below that</source>
        <translation>minus 1, weil Tiefe %1 kleiner ist</translation>
    </message>
    <message>
        <source>plus %1 for depth: (%2 − %3) / 5</source>
        <translation>plus %1 für die Tiefe: (%2 − %3) / 5</translation>
    </message>
    <message>
        <source>plus %1 for the hero: (%2 − %3) / 4</source>
        <translation>plus %1 für den Helden: (%2 − %3) / 4</translation>
    </message>
    <message>
        <source>with nothing added for this depth and hero</source>
        <translation>ohne Zuschlag für diese Tiefe und diesen Helden</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1 × d%2</source>
        <translation>%1 × d%2</translation>
    </message>
    <message>
        <source>Always %1, as a golem.</source>
        <translation>Immer %1, als Golem.</translation>
    </message>
    <message>
        <source>%1, as a Rider.</source>
        <translation>%1, als Reiter.</translation>
    </message>
    <message>
        <source>Always %1, from its base level.</source>
        <translation>Immer %1, nach seiner Grundstufe.</translation>
    </message>
    <message>
        <source>%1, as an adult dragon.</source>
        <translation>%1, als erwachsener Drache.</translation>
    </message>
    <message>
        <source>%1 at level 0.</source>
        <translation>%1 auf Stufe 0.</translation>
    </message>
    <message>
        <source>%1, on its home plane.</source>
        <translation>%1, auf seiner Heimatebene.</translation>
    </message>
    <message>
        <source>%1: one hit die a level.</source>
        <translation>%1: ein Trefferwürfel je Stufe.</translation>
    </message>
    <message>
        <source>%1 to %2 (mean %3)</source>
        <translation>%1 bis %2 (Mittel %3)</translation>
    </message>
    <message>
        <source>It is always born at its base level.</source>
        <translation>Es wird immer auf seiner Grundstufe geboren.</translation>
    </message>
    <message>
        <source>A player monster has 2, plus up to half the hero&apos;s level, plus up to half the depth.</source>
        <translation>Ein Spielermonster hat 2, plus bis zur halben Heldenstufe, plus bis zur halben Tiefe.</translation>
    </message>
    <message>
        <source>A player monster is within 2 levels of the hero, and from 1 to 30.</source>
        <translation>Ein Spielermonster liegt höchstens 2 Stufen vom Helden entfernt und zwischen 1 und 30.</translation>
    </message>
    <message>
        <source>Its size decides the sides, drawn once for all its dice.</source>
        <translation>Seine Größe bestimmt die Seitenzahl, die einmal für alle Würfel gezogen wird.</translation>
    </message>
    <message>
        <source>All ones give 1 more.</source>
        <translation>Lauter Einsen geben 1 mehr.</translation>
    </message>
    <message>
        <source>A player monster gets a quarter more.</source>
        <translation>Ein Spielermonster erhält ein Viertel mehr.</translation>
    </message>
    <message>
        <source>A base level above %1 stands for hit points: 2 × (%2 − 6)%3 = %4. The birth level is a quarter of that: %5.</source>
        <translation>Eine Grundstufe über %1 steht für Trefferpunkte: 2 × (%2 − 6)%3 = %4. Die Geburtsstufe ist ein Viertel davon: %5.</translation>
    </message>
    <message>
        <source>held to %1, the lower of %4 × %2 / %5 and %3</source>
        <translation>begrenzt auf %1, den kleineren Wert von %4 × %2 / %5 und %3</translation>
    </message>
    <message>
        <source>Always %1, as an adult dragon on the Planes.</source>
        <translation>Immer %1, als erwachsener Drache auf den Ebenen.</translation>
    </message>
    <message>
        <source>plus %1 for depth: 2 × (%2 − %3) / 5</source>
        <translation>plus %1 für die Tiefe: 2 × (%2 − %3) / 5</translation>
    </message>
    <message>
        <source>plus %1 for the hero: 2 × (%2 − %3) / 4</source>
        <translation>plus %1 für den Helden: 2 × (%2 − %3) / 4</translation>
    </message>
    <message>
        <source>held to its limit of %1</source>
        <translation>begrenzt auf %1</translation>
    </message>
    <message>
        <source>then moved up or down at random, as an eladrin that is no higher than the hero</source>
        <translation>dann zufällig erhöht oder gesenkt, als Eladrin, der nicht über dem Helden steht</translation>
    </message>
    <message>
        <source>%1, as a quest leader.</source>
        <translation>%1, als Questgeber.</translation>
    </message>
    <message>
        <source>%1, as a player monster.</source>
        <translation>%1, als Spielermonster.</translation>
    </message>
    <message>
        <source>%1, from its fixed HP.</source>
        <translation>%1, aus seinen festen TP.</translation>
    </message>
    <message>
        <source>%1: a full hit die for each base level.</source>
        <translation>%1: ein voller Trefferwürfel je Grundstufe.</translation>
    </message>
    <message>
        <source>%1: within a quarter of its par.</source>
        <translation>%1: höchstens ein Viertel neben seinem Soll.</translation>
    </message>
    <message>
        <source>A player monster has a random level from %1 to %2, whatever the depth.</source>
        <translation>Ein Spielermonster hat eine zufällige Stufe von %1 bis %2, gleich in welcher Tiefe.</translation>
    </message>
    <message>
        <source>It is at least %1.</source>
        <translation>Es sind mindestens %1.</translation>
    </message>
    <message>
        <source>That is multiplied by %1.</source>
        <translation>Das wird mit %1 multipliziert.</translation>
    </message>
</context>
<context>
    <name>BodyExhibits</name>
    <message>
        <source>What the experience is for</source>
        <translation>Wofür es die Erfahrung gibt</translation>
    </message>
    <message>
        <source>What its body allows</source>
        <translation>Was die Gestalt erlaubt</translation>
    </message>
    <message>
        <source>The six sizes</source>
        <translation>Die sechs Größen</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Killing %1 of level %2 gives the hero %3 experience</source>
        <translation>Sieg über %1 (Stufe %2): %3 Erfahrung für den Helden</translation>
    </message>
    <message>
        <source>Weight and load</source>
        <translation>Gewicht und Last</translation>
    </message>
</context>
<context>
    <name>BodyFields</name>
    <message>
        <source>The weight that it carries into a diagonal gap.</source>
        <translation>Das Gewicht, das es in eine diagonale Lücke trägt.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>It carries</source>
        <translation>Es trägt</translation>
    </message>
    <message>
        <source>Swallowed by</source>
        <translation>Verschlinger</translation>
    </message>
    <message>
        <source>In the Sokoban puzzle</source>
        <translation>Im Sokoban-Rätsel</translation>
    </message>
    <message>
        <source>Sokoban is a part of the dungeon where even fliers fall through holes.</source>
        <translation>Sokoban ist ein Teil des Verlieses, in dem selbst Flieger durch Löcher fallen.</translation>
    </message>
    <message>
        <source>The hero&apos;s own, not the monster&apos;s. It decides what a hero carries whom magic has turned into this form.</source>
        <translation>Der Wert des Helden, nicht des Monsters. Er bestimmt, was ein in diese Form verwandelter Held trägt.</translation>
    </message>
    <message>
        <source>anyone big enough</source>
        <translation>jeder passende</translation>
    </message>
</context>
<context>
    <name>BodyText</name>
    <message>
        <source>Carry limit</source>
        <translation>Traglast</translation>
    </message>
    <message>
        <source>Hero&apos;s carry limit</source>
        <translation>Traglast des Helden</translation>
    </message>
    <message>
        <source>Large target</source>
        <translation>Großes Ziel</translation>
    </message>
    <message>
        <source>Slips out of armor</source>
        <translation>Rutscht aus Rüstung</translation>
    </message>
    <message>
        <source>Breaks armor</source>
        <translation>Sprengt Rüstung</translation>
    </message>
    <message>
        <source>Suit</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Hemd</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Umhang</translation>
    </message>
    <message>
        <source>Mummy wrapping</source>
        <translation>Mumienbinde</translation>
    </message>
    <message>
        <source>Soft hat</source>
        <translation>Weicher Hut</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>Sattel</translation>
    </message>
    <message>
        <source>Passes iron bars</source>
        <translation>Passt durch Gitter</translation>
    </message>
    <message>
        <source>Squeezes through gaps</source>
        <translation>Passt durch Lücken</translation>
    </message>
    <message>
        <source>Can be engulfed</source>
        <translation>Verschlingbar</translation>
    </message>
    <message>
        <source>Falls through holes</source>
        <translation>Fällt durch Löcher</translation>
    </message>
    <message>
        <source>Statue holds a book</source>
        <translation>Statue enthält Buch</translation>
    </message>
    <message>
        <source>Statue fits in a box</source>
        <translation>Statue passt in Kiste</translation>
    </message>
    <message>
        <source>Carries %1</source>
        <translation>Trägt %1</translation>
    </message>
    <message>
        <source>A hero in this form carries %1</source>
        <translation>Ein Held in dieser Form trägt %1</translation>
    </message>
    <message>
        <source>Takes weapons&apos; large dice</source>
        <translation>Waffenwürfel für große Ziele</translation>
    </message>
    <message>
        <source>Takes weapons&apos; small dice</source>
        <translation>Waffenwürfel für kleine Ziele</translation>
    </message>
    <message>
        <source>Slips out of torso armor</source>
        <translation>Rutscht aus Körperrüstung</translation>
    </message>
    <message>
        <source>Does not slip out of armor</source>
        <translation>Rutscht nicht aus Rüstung</translation>
    </message>
    <message>
        <source>Bursts torso armor</source>
        <translation>Sprengt Körperrüstung</translation>
    </message>
    <message>
        <source>Bursts no armor</source>
        <translation>Sprengt keine Rüstung</translation>
    </message>
    <message>
        <source>Wears a suit</source>
        <translation>Trägt eine Rüstung</translation>
    </message>
    <message>
        <source>No suit</source>
        <translation>Keine Körperrüstung</translation>
    </message>
    <message>
        <source>Wears a shirt</source>
        <translation>Trägt ein Hemd</translation>
    </message>
    <message>
        <source>No shirt</source>
        <translation>Kein Hemd</translation>
    </message>
    <message>
        <source>Wears a cloak</source>
        <translation>Trägt einen Umhang</translation>
    </message>
    <message>
        <source>No cloak</source>
        <translation>Kein Umhang</translation>
    </message>
    <message>
        <source>Wears a mummy wrapping</source>
        <translation>Trägt eine Mumienbinde</translation>
    </message>
    <message>
        <source>No mummy wrapping</source>
        <translation>Keine Mumienbinde</translation>
    </message>
    <message>
        <source>Wears a soft hat</source>
        <translation>Trägt einen weichen Hut</translation>
    </message>
    <message>
        <source>Takes a saddle</source>
        <translation>Lässt sich satteln</translation>
    </message>
    <message>
        <source>No saddle</source>
        <translation>Kein Sattel</translation>
    </message>
    <message>
        <source>Stopped by iron bars</source>
        <translation>Gitter halten es auf</translation>
    </message>
    <message>
        <source>Fits a diagonal gap</source>
        <translation>Passt durch diagonale Lücken</translation>
    </message>
    <message>
        <source>Stuck at a diagonal gap</source>
        <translation>Bleibt in diagonalen Lücken stecken</translation>
    </message>
    <message>
        <source>Cannot be engulfed</source>
        <translation>Nicht verschlingbar</translation>
    </message>
    <message>
        <source>Falls through no hole</source>
        <translation>Fällt durch kein Loch</translation>
    </message>
    <message>
        <source>Its statue can hold a spellbook</source>
        <translation>Seine Statue kann ein Zauberbuch enthalten</translation>
    </message>
    <message>
        <source>No spellbook in its statue</source>
        <translation>Kein Zauberbuch in seiner Statue</translation>
    </message>
    <message>
        <source>Its statue fits in a container</source>
        <translation>Seine Statue passt in einen Behälter</translation>
    </message>
    <message>
        <source>Its statue fits no container</source>
        <translation>Seine Statue passt in keinen Behälter</translation>
    </message>
    <message>
        <source>it is %1, which is below medium</source>
        <translation>es ist %1, also kleiner als mittelgroß</translation>
    </message>
    <message>
        <source>its size is %1, and it is solid</source>
        <translation>es ist %1 und hat einen festen Körper</translation>
    </message>
    <message>
        <source>it is %1, which is above medium</source>
        <translation>es ist %1, also größer als mittelgroß</translation>
    </message>
    <message>
        <source>it is %1, which is below large</source>
        <translation>es ist %1, also kleiner als groß</translation>
    </message>
    <message>
        <source>it is %1, which is below huge</source>
        <translation>es ist %1, also kleiner als riesig</translation>
    </message>
    <message>
        <source>%1 monsters are too big</source>
        <translation>Monster der Größe „%1“ sind zu groß</translation>
    </message>
    <message>
        <source>its size is %1</source>
        <translation>es ist %1</translation>
    </message>
    <message>
        <source>its size is %1, not tiny</source>
        <translation>es ist %1, nicht winzig</translation>
    </message>
    <message>
        <source>this fits even %1 monsters</source>
        <translation>das passt sogar Monstern der Größe „%1“</translation>
    </message>
    <message>
        <source>this is not made for %1 monsters</source>
        <translation>das ist nicht für Monster der Größe „%1“ gemacht</translation>
    </message>
    <message>
        <source>%1 × weight %2 / %3</source>
        <translation>%1 × Gewicht %2 / %3</translation>
    </message>
    <message>
        <source>%1 × size %2 / 2, as it weighs nothing</source>
        <translation>%1 × Größe %2 / 2, da es nichts wiegt</translation>
    </message>
    <message>
        <source>the full %1, as it is strong</source>
        <translation>die vollen %1, da es stark ist</translation>
    </message>
    <message>
        <source>%1, halved as it is not strong</source>
        <translation>%1, halbiert, da es nicht stark ist</translation>
    </message>
    <message>
        <source>it slips out first</source>
        <translation>es rutscht vorher heraus</translation>
    </message>
    <message>
        <source>%1 monsters slip out of it</source>
        <translation>Monster der Größe „%1“ rutschen heraus</translation>
    </message>
    <message>
        <source>%1 monsters burst it</source>
        <translation>Monster der Größe „%1“ sprengen das</translation>
    </message>
    <message>
        <source>it has hands, and is not tiny</source>
        <translation>es hat Hände und ist nicht winzig</translation>
    </message>
    <message>
        <source>it does not fit a centaur</source>
        <translation>das passt keinem Zentauren</translation>
    </message>
    <message>
        <source>it has the kind, size and shape for one</source>
        <translation>Gattung, Größe und Gestalt passen dafür</translation>
    </message>
    <message>
        <source>its attack eats through iron</source>
        <translation>sein Angriff frisst sich durch Eisen</translation>
    </message>
    <message>
        <source>it carries more than %1</source>
        <translation>es trägt mehr als %1</translation>
    </message>
    <message>
        <source>it is bigger than %1</source>
        <translation>es ist größer als %1</translation>
    </message>
    <message>
        <source>a nymph always carries the most</source>
        <translation>eine Nymphe hat immer die höchste Traglast</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Good armor: 2 × (7 − AC), with AC %1</source>
        <translation>Gute Rüstung: 2 × (7 − RK), mit RK %1</translation>
    </message>
    <message>
        <source>Good armor: 7 − AC, with AC %1</source>
        <translation>Gute Rüstung: 7 − RK, mit RK %1</translation>
    </message>
    <message>
        <source>Speed %1 is above normal</source>
        <translation>Tempo %1 ist höher als normal</translation>
    </message>
    <message>
        <source>The kind of attack: %1</source>
        <translation>Die Angriffsart: %1</translation>
    </message>
    <message>
        <source>The kind of damage: %1</source>
        <translation>Die Schadensart: %1</translation>
    </message>
    <message>
        <source>It can drown: %1</source>
        <translation>Es kann ertränken: %1</translation>
    </message>
    <message>
        <source>Its level for each empty attack slot</source>
        <translation>Seine Stufe für jeden leeren Angriffsplatz</translation>
    </message>
    <message>
        <source>Above level 8</source>
        <translation>Über Stufe 8</translation>
    </message>
    <message>
        <source>This species is always worth 1</source>
        <translation>Diese Art ist immer 1 wert</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>it is a whirl with no solid body</source>
        <translation>es ist ein Wirbel ohne festen Körper</translation>
    </message>
    <message>
        <source>it has no body, like a ghost</source>
        <translation>es ist körperlos wie ein Gespenst</translation>
    </message>
    <message>
        <source>its body is not solid</source>
        <translation>sein Körper ist nicht fest</translation>
    </message>
    <message>
        <source>it can flow into any shape</source>
        <translation>es kann in jede Gestalt fließen</translation>
    </message>
    <message>
        <source>it is shaped like a person</source>
        <translation>es hat die Gestalt eines Menschen</translation>
    </message>
    <message>
        <source>its wings or extra arms are in the way</source>
        <translation>Flügel oder weitere Arme sind im Weg</translation>
    </message>
    <message>
        <source>it has no hands</source>
        <translation>es hat keine Hände</translation>
    </message>
    <message>
        <source>it walks through walls</source>
        <translation>es geht durch Wände</translation>
    </message>
    <message>
        <source>it slithers like a snake</source>
        <translation>es kriecht wie eine Schlange</translation>
    </message>
    <message>
        <source>it eats metal</source>
        <translation>es frisst Metall</translation>
    </message>
    <message>
        <source>it flies</source>
        <translation>es fliegt</translation>
    </message>
    <message>
        <source>it floats in the air</source>
        <translation>es schwebt in der Luft</translation>
    </message>
    <message>
        <source>it clings to the ceiling</source>
        <translation>es haftet an der Decke</translation>
    </message>
    <message>
        <source>the game makes an exception for it</source>
        <translation>das Spiel macht hier eine Ausnahme</translation>
    </message>
    <message>
        <source>it is not shaped like a person</source>
        <translation>es hat nicht die Gestalt eines Menschen</translation>
    </message>
    <message>
        <source>it has a person&apos;s shape and size</source>
        <translation>es hat Gestalt und Größe eines Menschen</translation>
    </message>
    <message>
        <source>this fits a person&apos;s shape from small to huge</source>
        <translation>das passt Menschengestalten von klein bis riesig</translation>
    </message>
    <message>
        <source>saddles are not made for its kind</source>
        <translation>für seinesgleichen gibt es keine Sättel</translation>
    </message>
    <message>
        <source>it slithers, and is medium or smaller</source>
        <translation>es kriecht und ist höchstens mittelgroß</translation>
    </message>
    <message>
        <source>the holes of the Sokoban puzzle take everyone</source>
        <translation>in die Löcher des Sokoban-Rätsels fällt jeder</translation>
    </message>
    <message>
        <source>it is smaller than huge, and nothing holds it up</source>
        <translation>es ist kleiner als riesig, und nichts hält es oben</translation>
    </message>
    <message>
        <source>Its level: 1 + %1 × %1</source>
        <translation>Seine Stufe: 1 + %1 × %1</translation>
    </message>
    <message>
        <source>Can do more than 23 damage: %1</source>
        <translation>Mehr als 23 Schaden möglich: %1</translation>
    </message>
    <message>
        <source>Especially dangerous: 7 × level</source>
        <translation>Besonders gefährlich: 7 × Stufe</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>No soft hat</source>
        <translation>Kein weicher Hut</translation>
    </message>
    <message>
        <source>its shell is in the way</source>
        <translation>sein Panzer ist im Weg</translation>
    </message>
    <message>
        <source>it has no head</source>
        <translation>es hat keinen Kopf</translation>
    </message>
    <message>
        <source>%1; at most %2</source>
        <translation>%1; höchstens %2</translation>
    </message>
    <message>
        <source>%2 times as much as in NetHack: %1</source>
        <translation>%2-mal so viel wie in NetHack: %1</translation>
    </message>
    <message>
        <source>100 more than the hero&apos;s own %1, as the form is sturdy</source>
        <translation>100 mehr als die %1 des Helden selbst, da die Form kräftig ist</translation>
    </message>
    <message>
        <source>it is not shaped like a person from head to foot</source>
        <translation>es ist nicht von Kopf bis Fuß wie ein Mensch gebaut</translation>
    </message>
    <message>
        <source>no armor is made for its kind</source>
        <translation>für seine Art gibt es keine Rüstung</translation>
    </message>
    <message>
        <source>this fits whoever can wear any armor</source>
        <translation>das passt jedem, der überhaupt Rüstung tragen kann</translation>
    </message>
    <message>
        <source>this fits from small to large, whatever the shape</source>
        <translation>das passt von klein bis groß, bei jeder Gestalt</translation>
    </message>
    <message>
        <source>it has a head, and is not tiny</source>
        <translation>es hat einen Kopf und ist nicht winzig</translation>
    </message>
    <message>
        <source>not modelled for this game</source>
        <translation>für dieses Spiel nicht modelliert</translation>
    </message>
    <message>
        <source>by its strength and its body weight</source>
        <translation>nach Stärke und Körpergewicht</translation>
    </message>
    <message>
        <source>by its body weight</source>
        <translation>nach Körpergewicht</translation>
    </message>
    <message>
        <source>400 more for its kind</source>
        <translation>400 mehr für seine Art</translation>
    </message>
    <message>
        <source>half as much again for a beast</source>
        <translation>die Hälfte mehr für ein Tier</translation>
    </message>
    <message>
        <source>a quarter more for its build</source>
        <translation>ein Viertel mehr für seinen Körperbau</translation>
    </message>
    <message>
        <source>This species is worth nothing</source>
        <translation>Diese Art ist nichts wert</translation>
    </message>
</context>
<context>
    <name>BoldnessPlot</name>
    <message>
        <source>The highest level that it attacks</source>
        <translation>Die höchste Stufe, die es angreift</translation>
    </message>
    <message>
        <source>Its own level</source>
        <translation>Eigene Stufe</translation>
    </message>
    <message>
        <source>unhurt; at the top, it attacks any level</source>
        <translation>unverletzt; ganz oben greift es jede Stufe an</translation>
    </message>
    <message>
        <source>unhurt, up to its own level + %1</source>
        <translation>unverletzt, bis zur eigenen Stufe + %1</translation>
    </message>
    <message>
        <source>Level attacked</source>
        <translation>Angegriffene Stufe</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Attacks monsters up to level %1.</source>
        <translation>Greift Monster bis Stufe %1 an.</translation>
    </message>
    <message>
        <source>Attacks monsters of any level.</source>
        <translation>Greift Monster jeder Stufe an.</translation>
    </message>
</context>
<context>
    <name>CapText</name>
    <message>
        <source>That is past its limit of %1.</source>
        <translation>Das liegt über seiner Grenze von %1.</translation>
    </message>
    <message>
        <source>Its limit is %1.</source>
        <translation>Seine Grenze ist %1.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Wraith limit</source>
        <translation>Geist-Grenze</translation>
    </message>
    <message>
        <source>Potion limit</source>
        <translation>Trank-Grenze</translation>
    </message>
    <message>
        <source>%1: none. Its forms run in a loop, and a change of form ignores every limit.</source>
        <translation>%1: keine. Seine Formen bilden einen Kreis, und ein Formwechsel ignoriert jede Grenze.</translation>
    </message>
    <message>
        <source>%1: level %2, as %3 with %4 HP.</source>
        <translation>%1: Stufe %2, als %3 mit %4 TP.</translation>
    </message>
    <message>
        <source>%1: level %2, as %3.</source>
        <translation>%1: Stufe %2, als %3.</translation>
    </message>
    <message>
        <source>Becomes %1 at level %2</source>
        <translation>Wird auf Stufe %2 zu %1</translation>
    </message>
    <message>
        <source>Stops at level %1 with %2 HP</source>
        <translation>Bleibt auf Stufe %1 mit %2 TP stehen</translation>
    </message>
    <message>
        <source>At its cap: level %1, up to %2 HP</source>
        <translation>Am Maximum: Stufe %1, bis zu %2 TP</translation>
    </message>
    <message>
        <source>no more levels</source>
        <translation>keine weiteren Stufen</translation>
    </message>
    <message>
        <source>any kill gives level %1</source>
        <translation>jeder Sieg bringt Stufe %1</translation>
    </message>
    <message>
        <source>%1 more HP for level %2</source>
        <translation>noch %1 TP bis Stufe %2</translation>
    </message>
    <message>
        <source>A pet stops gaining from them %2 levels above its base level of %1.</source>
        <translation>Ein Haustier gewinnt daraus nur bis %2 Stufen über seiner Grundstufe %1.</translation>
    </message>
    <message>
        <source>%1: level %2. Then it grows into %3, a species that is wiped out, and dies.</source>
        <translation>%1: Stufe %2. Dann wird es zu %3, einer ausgerotteten Art, und stirbt.</translation>
    </message>
    <message>
        <source>Died of growing into a wiped-out species</source>
        <translation>Starb, als es zu einer ausgerotteten Art wurde</translation>
    </message>
    <message>
        <source>Dies at level %2, on becoming %1</source>
        <translation>Stirbt auf Stufe %2, wenn es zu %1 wird</translation>
    </message>
    <message>
        <source>Kills can give it no more levels.</source>
        <translation>Siege bringen ihm keine Stufe mehr.</translation>
    </message>
    <message>
        <source>Any kill gives it level %1.</source>
        <translation>Jeder Sieg bringt Stufe %1.</translation>
    </message>
    <message>
        <source>It needs %1 more HP for level %2.</source>
        <translation>Es braucht noch %1 TP für Stufe %2.</translation>
    </message>
    <message>
        <source>In the game it would go on to its limit of %1.</source>
        <translation>Im Spiel ginge es weiter bis zu seiner Grenze von %1.</translation>
    </message>
    <message>
        <source>That HP is for victims of level %1; stronger ones can give more.</source>
        <translation>Diese TP gelten für Gegner der Stufe %1; stärkere können mehr bringen.</translation>
    </message>
    <message>
        <source>endless HP</source>
        <translation>endlose TP</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>Its HP goes on rising with its kills. Grownups follows it up to %1.</source>
        <translation>Seine TP steigen mit den Siegen immer weiter. Grownups folgt ihnen bis %1.</translation>
    </message>
    <message>
        <source>Your victims are too weak to take it past level %1.</source>
        <translation>Ihre Gegner sind zu schwach, um es über Stufe %1 zu bringen.</translation>
    </message>
    <message>
        <source>The cap is for victims that always count. Mean kills are left out where weaker ones may never bring it there, and HP where it rises without end.</source>
        <translation>Das Maximum gilt für Gegner, die immer zählen. Die mittleren Siege fehlen, wo schwächere es vielleicht nie dorthin bringen, und die TP, wo sie endlos steigen.</translation>
    </message>
    <message>
        <source>HP at the cap is for victims of level %1.</source>
        <translation>Die TP am Maximum gelten für Gegner der Stufe %1.</translation>
    </message>
    <message>
        <source>Stops at level %1, but its HP never does</source>
        <translation>Endet auf Stufe %1, doch seine TP steigen weiter</translation>
    </message>
    <message>
        <source>At its cap of level %1, with ever more HP</source>
        <translation>Am Maximum, Stufe %1, mit immer mehr TP</translation>
    </message>
    <message>
        <source>It stops gaining from them %2 levels above its base level of %1.</source>
        <translation>Es gewinnt durch sie nichts mehr, sobald es %2 Stufen über seiner Grundstufe %1 steht.</translation>
    </message>
    <message>
        <source>Dead; its history says why</source>
        <translation>Tot; der Verlauf sagt, warum</translation>
    </message>
</context>
<context>
    <name>CapsPlot</name>
    <message>
        <source>Level caps</source>
        <translation>Maximale Stufen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are not shown</source>
        <translation>
            <numerusform>%Ln weitere wird nicht gezeigt</numerusform>
            <numerusform>%Ln weitere werden nicht gezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>Your what-if</source>
        <translation>Ihre Annahme</translation>
    </message>
    <message numerus="yes">
        <source>and %n more games</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>ends as %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>The same in %1.</source>
        <translation>Ebenso in %1.</translation>
    </message>
    <message>
        <source>Starts as %1, at level %2.</source>
        <translation>Beginnt als %1, auf Stufe %2.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Erste Stufe</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>by kills</source>
        <translation>durch Siege</translation>
    </message>
    <message>
        <source>on wraith corpses</source>
        <translation>durch Geisterleichen</translation>
    </message>
    <message>
        <source>on potions</source>
        <translation>durch Tränke</translation>
    </message>
    <message>
        <source>Your own species</source>
        <translation>Ihre eigene Art</translation>
    </message>
    <message>
        <source>Cap before</source>
        <translation>Maximum zuvor</translation>
    </message>
    <message>
        <source>cap before the what-ifs</source>
        <translation>Maximum vor den Annahmen</translation>
    </message>
    <message>
        <source>Cap on your victims</source>
        <translation>Maximum bei Ihren Gegnern</translation>
    </message>
    <message>
        <source>on stronger victims</source>
        <translation>bei stärkeren Gegnern</translation>
    </message>
</context>
<context>
    <name>CardColours</name>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Nach Schwierigkeit</translation>
    </message>
    <message>
        <source>By cap</source>
        <translation>Nach Maximum</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>Colour by…</source>
        <translation>Färben nach…</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Färbung</translation>
    </message>
</context>
<context>
    <name>CardItem</name>
    <message>
        <source>cap %1 · %2</source>
        <translation>max. %1 · %2</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>ausgerottet</translation>
    </message>
    <message>
        <source>cap %1 · up to %2 HP</source>
        <translation>Max. %1 · bis %2 TP</translation>
    </message>
    <message>
        <source>from level %1 · cap %2</source>
        <translation>ab Stufe %1 · Max. %2</translation>
    </message>
    <message>
        <source>difficulty %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>from level %1 · %2</source>
        <translation>ab Stufe %1 · %2</translation>
    </message>
</context>
<context>
    <name>CardsExhibit</name>
    <message>
        <source>* added or edited</source>
        <translation>* hinzugefügt oder geändert</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <translation>Wachstum in %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+wheel)</source>
        <translation>Verkleinern (Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel)</source>
        <translation>Vergrößern (Strg+Mausrad)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>Ihr Monster</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>Arrows give the next form&apos;s base level.</source>
        <translation>Die Pfeile nennen die Grundstufe der nächsten Form.</translation>
    </message>
</context>
<context>
    <name>ChanceExhibits</name>
    <message>
        <source>Number line</source>
        <translation>Zahlenstrahl</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln Wurf</numerusform>
            <numerusform>%Ln Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of the rolls</source>
        <translation>Anteil der Würfe</translation>
    </message>
    <message>
        <source>%1 (%2 with real dice)</source>
        <translation>%1 (%2 mit echten Würfeln)</translation>
    </message>
    <message>
        <source>rolled</source>
        <translation>gewürfelt</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Anzahl Würfe</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Exakte Chance</translation>
    </message>
    <message>
        <source>Will the next kill bring a level?</source>
        <translation>Bringt der nächste Sieg eine Stufe?</translation>
    </message>
    <message>
        <source>Will the next event bring a level?</source>
        <translation>Bringt das nächste Ereignis eine Stufe?</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ChangeList</name>
    <message>
        <source>%1: add an entry. %2</source>
        <translation>%1: einen Eintrag hinzufügen. %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1, in the code</source>
        <translation>%1, im Programmcode</translation>
    </message>
    <message>
        <source>%1: add %2 to grownups</source>
        <translation>%1: %2 zu grownups hinzufügen</translation>
    </message>
    <message>
        <source>%1: remove %2 from grownups</source>
        <translation>%1: %2 aus grownups entfernen</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1, in the code: %2 → %3</source>
        <translation>%1, im Programmcode: %2 → %3</translation>
    </message>
</context>
<context>
    <name>CheckTable</name>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>das Spiel</translation>
    </message>
    <message>
        <source>your edits</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>No warnings from your edits.</source>
        <translation>Keine Warnungen durch Ihre Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings from your edits.</source>
        <translation>
            <numerusform>%n Warnung durch Ihre Änderungen.</numerusform>
            <numerusform>%n Warnungen durch Ihre Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the source: %1</source>
        <translation>Im Quelltext: %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>der Quelltext</translation>
    </message>
</context>
<context>
    <name>CheckView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Also list the game&apos;s own oddities</source>
        <translation>Auch Eigenheiten des Spiels zeigen</translation>
    </message>
    <message>
        <source>Also list the game&apos;s own oddities (%1)</source>
        <translation>Auch Eigenheiten des Spiels zeigen (%1)</translation>
    </message>
    <message>
        <source>The check looks for slips in the species that you edit or import, such as a missing next form. Choose a row to edit its species; the list follows.</source>
        <translation>Die Prüfung sucht Flüchtigkeitsfehler in den Arten, die Sie ändern oder importieren, etwa eine fehlende nächste Form. Wählen Sie eine Zeile, um ihre Art zu bearbeiten; die Liste folgt.</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
</context>
<context>
    <name>ColonyPlots</name>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>Gremlins</translation>
    </message>
    <message>
        <source>this colony</source>
        <translation>diese Kolonie</translation>
    </message>
    <message>
        <source>This colony: %1</source>
        <translation>Diese Kolonie: %1</translation>
    </message>
    <message>
        <source>Exact mean: %1</source>
        <translation>Exaktes Mittel: %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>Have it now: %1
Have it as their maximum: %2</source>
        <translation>Als aktueller Wert: %1
Als Maximum: %2</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>the oldest killed first</source>
        <translation>die ältesten zuerst getötet</translation>
    </message>
    <message>
        <source>Kill %1</source>
        <translation>Sieg %1</translation>
    </message>
    <message>
        <source>Points: %1
So far: %2</source>
        <translation>Punkte: %1
Bisher: %2</translation>
    </message>
    <message>
        <source>This colony</source>
        <translation>Diese Kolonie</translation>
    </message>
    <message>
        <source>5% have at most</source>
        <translation>5 % haben höchstens</translation>
    </message>
    <message>
        <source>25% have at most</source>
        <translation>25 % haben höchstens</translation>
    </message>
    <message>
        <source>75% have at most</source>
        <translation>75 % haben höchstens</translation>
    </message>
    <message>
        <source>95% have at most</source>
        <translation>95 % haben höchstens</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>Exaktes Mittel</translation>
    </message>
    <message>
        <source>How many gremlins, turn by turn</source>
        <translation>Wie viele Gremlins, Zug um Zug</translation>
    </message>
    <message>
        <source>exact mean of all colonies</source>
        <translation>exaktes Mittel aller Kolonien</translation>
    </message>
    <message numerus="yes">
        <source>90% of %Ln simulated colonies</source>
        <translation>
            <numerusform>90 % von %Ln simulierten Kolonie</numerusform>
            <numerusform>90 % von %Ln simulierten Kolonien</numerusform>
        </translation>
    </message>
    <message>
        <source>How their HP are shared out</source>
        <translation>Wie ihre TP verteilt sind</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>Übrige TP</translation>
    </message>
    <message>
        <source>full HP</source>
        <translation>volle TP</translation>
    </message>
    <message>
        <source>Have so many left</source>
        <translation>Haben so viele übrig</translation>
    </message>
    <message>
        <source>Have so many in full</source>
        <translation>Haben so viele volle TP</translation>
    </message>
    <message>
        <source>The hero&apos;s experience for killing each</source>
        <translation>Erfahrung des Helden für jeden getöteten</translation>
    </message>
    <message>
        <source>Gremlins killed</source>
        <translation>Getötete Gremlins</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>Punkte bisher</translation>
    </message>
</context>
<context>
    <name>ColonyText</name>
    <message>
        <source>None is left.</source>
        <translation>Keiner ist übrig.</translation>
    </message>
    <message>
        <source>The floor is full: its 79 × 21 squares hold %1 monsters, so division stops.</source>
        <translation>Die Ebene ist voll: Ihre 79 × 21 Felder fassen %1 Monster, daher endet die Teilung.</translation>
    </message>
    <message>
        <source>Grownups follows at most %1 gremlins, so division stops.</source>
        <translation>Grownups verfolgt höchstens %1 Gremlins, daher endet die Teilung.</translation>
    </message>
    <message>
        <source>There is no water.</source>
        <translation>Es gibt kein Wasser.</translation>
    </message>
    <message>
        <source>All are down to 1 HP, and cannot divide.</source>
        <translation>Alle haben nur noch 1 TP und können sich nicht teilen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln divided</source>
        <translation>
            <numerusform>%Ln hat sich geteilt</numerusform>
            <numerusform>%Ln haben sich geteilt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln killed prey</source>
        <translation>
            <numerusform>%Ln hat Beute erlegt</numerusform>
            <numerusform>%Ln haben Beute erlegt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained a level</source>
        <translation>
            <numerusform>%Ln ist aufgestiegen</numerusform>
            <numerusform>%Ln sind aufgestiegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hurt by the light</source>
        <translation>
            <numerusform>%Ln wurde vom Licht verletzt</numerusform>
            <numerusform>%Ln wurden vom Licht verletzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln died</source>
        <translation>
            <numerusform>%Ln ist gestorben</numerusform>
            <numerusform>%Ln sind gestorben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fountains dried up</source>
        <translation>
            <numerusform>%Ln Brunnen ist versiegt</numerusform>
            <numerusform>%Ln Brunnen sind versiegt</numerusform>
        </translation>
    </message>
    <message>
        <source>This turn: %1.</source>
        <translation>In diesem Zug: %1.</translation>
    </message>
    <message>
        <source>Nothing happened this turn.</source>
        <translation>In diesem Zug ist nichts passiert.</translation>
    </message>
    <message numerus="yes">
        <source>Killing them all gives %1 experience, and up to %Ln corpses.</source>
        <translation>
            <numerusform>Alle zu töten bringt %1 Erfahrung und bis zu %Ln Leiche.</numerusform>
            <numerusform>Alle zu töten bringt %1 Erfahrung und bis zu %Ln Leichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here clones give full points, and can drop items.</source>
        <translation>Hier bringen Klone volle Punkte und können Gegenstände hinterlassen.</translation>
    </message>
    <message>
        <source>In water, each divides with chance %1 a turn, and its HP is shared out.</source>
        <translation>Im Wasser teilt sich jeder mit Wahrscheinlichkeit %1 pro Zug, und seine TP werden aufgeteilt.</translation>
    </message>
    <message>
        <source>a blow with Sunsword for each</source>
        <translation>ein Hieb mit Sunsword für jeden</translation>
    </message>
    <message>
        <source>It would do nothing.</source>
        <translation>Das würde nichts bewirken.</translation>
    </message>
    <message>
        <source>Strikes only the oldest. Chance that its light kills: %1.</source>
        <translation>Trifft nur den ältesten. Chance, dass das Licht tötet: %1.</translation>
    </message>
    <message>
        <source>Kills them all.</source>
        <translation>Tötet alle.</translation>
    </message>
    <message>
        <source>Kills %1 of %2 on average. Chance to kill all: %3.</source>
        <translation>Tötet im Mittel %1 von %2. Chance, alle zu töten: %3.</translation>
    </message>
    <message>
        <source>Only %1 of them can drop items, since clones drop none.</source>
        <translation>Gegenstände gibt es nur von %1, denn Klone lassen nichts fallen.</translation>
    </message>
</context>
<context>
    <name>ColonyUses</name>
    <message>
        <source>Clearing the colony, pet by pet</source>
        <translation>Die Kolonie räumen, Haustier für Haustier</translation>
    </message>
    <message>
        <source>Clear them with a pet</source>
        <translation>Mit einem Haustier räumen</translation>
    </message>
    <message>
        <source>None is left to clear.</source>
        <translation>Es ist keiner mehr zu räumen.</translation>
    </message>
    <message>
        <source>These gremlins are tame, and a pet never attacks another.</source>
        <translation>Diese Gremlins sind zahm, und ein Haustier greift nie ein anderes an.</translation>
    </message>
    <message>
        <source>Your monster is dead. Choose another pet.</source>
        <translation>Ihr Monster ist tot. Wählen Sie ein anderes Haustier.</translation>
    </message>
    <message>
        <source>One throw of the luck</source>
        <translation>Ein möglicher Ausgang</translation>
    </message>
    <message>
        <source>Forms to keep…</source>
        <translation>Gute Formen…</translation>
    </message>
    <message>
        <source>Polymorph them all</source>
        <translation>Alle verwandeln</translation>
    </message>
    <message>
        <source>The list is one throw of the luck.</source>
        <translation>Die Liste ist ein möglicher Ausgang.</translation>
    </message>
    <message>
        <source>These gremlins are not tame, and would stay so. Their attitude is under “The first gremlins”.</source>
        <translation>Diese Gremlins sind nicht zahm und würden es auch nicht. Ihre Haltung steht unter „Die ersten Gremlins“.</translation>
    </message>
</context>
<context>
    <name>Color</name>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>bright green</source>
        <translation>hellgrün</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>bright blue</source>
        <translation>hellblau</translation>
    </message>
    <message>
        <source>bright magenta</source>
        <translation>hellmagenta</translation>
    </message>
    <message>
        <source>bright cyan</source>
        <translation>hellcyan</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
</context>
<context>
    <name>CrowdLightView</name>
    <message>
        <source>Take back all the light</source>
        <translation>Alles Licht zurücknehmen</translation>
    </message>
    <message>
        <source>Take back light</source>
        <translation>Licht zurücknehmen</translation>
    </message>
    <message>
        <source>All are taken to be awake and in reach. A flash blinds the survivors, so a second does nothing.</source>
        <translation>Alle gelten als wach und in Reichweite. Ein Blitz blendet die Überlebenden, ein zweiter bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>These are your pets.</source>
        <translation>Das sind Ihre Haustiere.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>They are peaceful: each one killed costs alignment, and 1 Luck half the time. Plain light does not anger them first.</source>
        <translation>Sie sind friedlich: Jeder getötete kostet Gesinnung und in der Hälfte der Fälle 1 Glück. Bloßes Licht verärgert sie vorher nicht.</translation>
    </message>
    <message>
        <source>A colony takes at most %1 lights.</source>
        <translation>Eine Kolonie kann höchstens %1-mal beleuchtet werden.</translation>
    </message>
    <message>
        <source>What light would do now</source>
        <translation>Was Licht jetzt bewirken würde</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Kills on average</source>
        <translation>Tötet im Mittel</translation>
    </message>
    <message>
        <source>Chance to kill all, %</source>
        <translation>Chance, alle zu töten, %</translation>
    </message>
    <message>
        <source>All are taken to be adjacent. Here flashes hurt the blind too, so they add up.</source>
        <translation>Alle gelten als benachbart. Hier verletzen Blitze auch Geblendete, also summieren sie sich.</translation>
    </message>
</context>
<context>
    <name>DecodedText</name>
    <message>
        <source>It is not text in any known encoding.</source>
        <translation>Das ist in keiner bekannten Kodierung Text.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>„%1“ ist keine Kodierung wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
</context>
<context>
    <name>DiffTable</name>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>growth pair</source>
        <translation>Wachstumspaar</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>stat</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Of traits and resistances, only those that differ are listed.</source>
        <translation>Von Merkmalen und Resistenzen sind nur die abweichenden aufgeführt.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 im Vergleich mit %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>your edit</source>
        <translation>Ihre Änderung</translation>
    </message>
    <message>
        <source>the games</source>
        <translation>die Spiele</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Final form</source>
        <translation>Endform</translation>
    </message>
</context>
<context>
    <name>DocumentFile</name>
    <message>
        <source>%1 was made by a newer version of Grownups.</source>
        <translation>%1 wurde mit einer neueren Version von Grownups erstellt.</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert.</translation>
    </message>
</context>
<context>
    <name>DuelText</name>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1, at its likeliest level of %2</source>
        <translation>%1, auf der wahrscheinlichsten Stufe %2</translation>
    </message>
    <message>
        <source>Its speed is %1, and a move costs %2.</source>
        <translation>Sein Tempo ist %1, und eine Aktion kostet %2.</translation>
    </message>
    <message>
        <source>It wastes 9 moves in 10.</source>
        <translation>Es vergeudet 9 von 10 Aktionen.</translation>
    </message>
    <message>
        <source>Pets are wary of a foe that paralyses.</source>
        <translation>Haustiere scheuen einen Gegner, der lähmt.</translation>
    </message>
    <message>
        <source>%1, with its commonest kit</source>
        <translation>%1, mit der häufigsten Ausrüstung</translation>
    </message>
    <message>
        <source>When it is hit, it strikes back 3 times in 4.</source>
        <translation>Nach einem Treffer schlägt er in 3 von 4 Fällen zurück.</translation>
    </message>
    <message>
        <source>At most once a turn. It spends the first time on drawing its weapon.</source>
        <translation>Höchstens einmal pro Zug. Beim ersten Mal zieht er nur seine Waffe.</translation>
    </message>
    <message>
        <source>At most once a turn. It never attacks a pet first.</source>
        <translation>Höchstens einmal pro Zug. Er greift ein Haustier nie zuerst an.</translation>
    </message>
    <message>
        <source>It has no attack to strike back with.</source>
        <translation>Er hat keinen Angriff, mit dem er zurückschlagen könnte.</translation>
    </message>
    <message>
        <source>The kits that it is born with</source>
        <translation>Die Ausrüstungen, mit denen er entsteht</translation>
    </message>
    <message>
        <source>%1 have: %2.</source>
        <translation>%1 haben: %2.</translation>
    </message>
    <message>
        <source>Against these the pet wins %1 and dies %2.</source>
        <translation>Gegen diese siegt das Haustier zu %1 und stirbt zu %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>needs no roll to hit. %1</source>
        <translation>trifft ohne Wurf. %1</translation>
    </message>
    <message>
        <source>always hits, and is its own death. %1</source>
        <translation>trifft immer und ist der eigene Tod. %1</translation>
    </message>
    <message>
        <source>is not used in a duel.</source>
        <translation>wird im Zweikampf nicht eingesetzt.</translation>
    </message>
    <message>
        <source>cannot get a hold on this enemy.</source>
        <translation>findet an diesem Gegner keinen Halt.</translation>
    </message>
    <message>
        <source>hits if the two attacks before it both do. %1</source>
        <translation>trifft, wenn beide Angriffe davor treffen. %1</translation>
    </message>
    <message>
        <source>A die of %1 sides must show less than %2: the enemy&apos;s armor class of %3, plus its own level of %4.</source>
        <translation>Ein Würfel mit %1 Seiten muss weniger als %2 zeigen: Rüstungsklasse %3 des Gegners plus eigene Stufe %4.</translation>
    </message>
    <message>
        <source>hits %1 of the time. %2</source>
        <translation>trifft zu %1. %2</translation>
    </message>
    <message>
        <source>It does this enemy no harm.</source>
        <translation>Er schadet diesem Gegner nicht.</translation>
    </message>
    <message>
        <source>That turns the attacker to stone.</source>
        <translation>Das versteinert den Angreifer.</translation>
    </message>
    <message>
        <source>It does %1 damage.</source>
        <translation>Er macht %1 Schaden.</translation>
    </message>
    <message>
        <source>A hit kills outright.</source>
        <translation>Ein Treffer tötet sofort.</translation>
    </message>
    <message>
        <source>1 hit in 8 poisons, for 6 to 15 more; 1 poisoning in 10 kills.</source>
        <translation>1 von 8 Treffern vergiftet, für 6 bis 15 mehr; 1 von 10 Vergiftungen tötet.</translation>
    </message>
    <message>
        <source>1 hit in 8 poisons, for 6 to 15 more.</source>
        <translation>1 von 8 Treffern vergiftet, für 6 bis 15 mehr.</translation>
    </message>
    <message>
        <source>1 hit in 3 drains a level and 2d6 HP instead.</source>
        <translation>1 von 3 Treffern entzieht stattdessen eine Stufe und 2d6 TP.</translation>
    </message>
    <message>
        <source>Eating the brain does 1d10 more.</source>
        <translation>Das Fressen des Gehirns macht 1d10 mehr.</translation>
    </message>
    <message>
        <source>The enemy cancels its magic %1 of the time.</source>
        <translation>Der Gegner hebt die Magie zu %1 auf.</translation>
    </message>
    <message>
        <source>1 hit in 6 only shoves.</source>
        <translation>1 von 6 Treffern ist nur ein Stoß.</translation>
    </message>
    <message>
        <source>Half of the hits on it splash acid, for %1 damage.</source>
        <translation>Bei der Hälfte der Treffer spritzt Säure, für %1 Schaden.</translation>
    </message>
    <message>
        <source>2 in 3 attacks on it, even misses, cost the attacker %1 damage by %2.</source>
        <translation>2 von 3 Angriffen, auch verfehlte, kosten den Angreifer %1 Schaden durch %2.</translation>
    </message>
    <message>
        <source>It gains half of that as HP.</source>
        <translation>Die Hälfte davon gewinnt er als TP.</translation>
    </message>
    <message>
        <source>It explodes when it is killed, for %1 damage.</source>
        <translation>Er explodiert im Tod, für %1 Schaden.</translation>
    </message>
    <message>
        <source>It heals 1 HP every turn.</source>
        <translation>Heilt jeden Zug 1 TP.</translation>
    </message>
    <message>
        <source>It breaks off at %1 HP or less.</source>
        <translation>Bei %1 TP oder weniger bricht es ab.</translation>
    </message>
    <message>
        <source>The more it is hurt, the lower the level that it dares to attack.</source>
        <translation>Je stärker es verletzt ist, desto niedriger die Stufe, die es anzugreifen wagt.</translation>
    </message>
    <message>
        <source>It fights on to its last HP.</source>
        <translation>Es kämpft bis zum letzten TP.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>level %1, %2 HP</source>
        <translation>Stufe %1, %2 TP</translation>
    </message>
    <message>
        <source>%1 (%2) meets %3 (%4).</source>
        <translation>%1 (%2) trifft auf %3 (%4).</translation>
    </message>
    <message>
        <source>%1 draws its weapon.</source>
        <translation>%1 zieht die Waffe.</translation>
    </message>
    <message>
        <source>%1 hesitates.</source>
        <translation>%1 zögert.</translation>
    </message>
    <message>
        <source>%1 heals 1 HP.</source>
        <translation>%1 heilt 1 TP.</translation>
    </message>
    <message>
        <source>%1 knocks its enemy away (%2).</source>
        <translation>%1 stößt den Gegner weg (%2).</translation>
    </message>
    <message>
        <source>%1 hits (%2).</source>
        <translation>%1 trifft (%2).</translation>
    </message>
    <message>
        <source>%1 misses (%2).</source>
        <translation>%1 verfehlt (%2).</translation>
    </message>
    <message>
        <source>%1 hits for %3 (%2).</source>
        <translation>%1 trifft für %3 (%2).</translation>
    </message>
    <message>
        <source>That drains a level.</source>
        <translation>Das entzieht eine Stufe.</translation>
    </message>
    <message>
        <source>It costs the attacker %1 HP.</source>
        <translation>Das kostet den Angreifer %1 TP.</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 greift nicht an.</translation>
    </message>
    <message>
        <source>%1 wins in turn %2.</source>
        <translation>%1 siegt in Zug %2.</translation>
    </message>
    <message>
        <source>%1 outlasts its foe in turn %2.</source>
        <translation>%1 überlebt den Gegner in Zug %2.</translation>
    </message>
    <message>
        <source>%1 dies in turn %2.</source>
        <translation>%1 stirbt in Zug %2.</translation>
    </message>
    <message>
        <source>%1 breaks off in turn %2.</source>
        <translation>%1 bricht in Zug %2 ab.</translation>
    </message>
    <message>
        <source>%1 is still fighting in turn %2.</source>
        <translation>%1 kämpft in Zug %2 noch immer.</translation>
    </message>
    <message>
        <source>It attacks with every move, and gets %1 a turn.</source>
        <translation>Es greift mit jeder Bewegung an und hat %1 pro Zug.</translation>
    </message>
    <message>
        <source>A die of %1 sides must show less than %2: the enemy&apos;s armor class of %3, plus its own level of %4, and %5 for its weapon or its race.</source>
        <translation>Ein Würfel mit %1 Seiten muss weniger als %2 zeigen: Rüstungsklasse %3 des Gegners plus eigene Stufe %4, und %5 für Waffe oder Volk.</translation>
    </message>
    <message>
        <source>It does twice %1 damage to this enemy, which magic resistance may halve.</source>
        <translation>Diesem Gegner macht es zweimal %1 Schaden, den Magieresistenz halbieren kann.</translation>
    </message>
    <message>
        <source>It does %1 damage, which magic resistance may halve.</source>
        <translation>Es macht %1 Schaden, den Magieresistenz halbieren kann.</translation>
    </message>
    <message>
        <source>But it breaks off if it is drained too far below the foe&apos;s level.</source>
        <translation>Es bricht aber ab, wenn Stufenentzug es zu weit unter die Stufe des Gegners bringt.</translation>
    </message>
    <message>
        <source>%1 takes the last %3 HP (%2).</source>
        <translation>%1 nimmt die letzten %3 TP (%2).</translation>
    </message>
    <message>
        <source>The blast of its death costs the attacker %1 HP.</source>
        <translation>Die Explosion bei seinem Tod kostet den Angreifer %1 TP.</translation>
    </message>
</context>
<context>
    <name>EncodingReport</name>
    <message>
        <source>It was read as %1, which gives: %2. If that looks wrong, choose another encoding.</source>
        <translation>Die Datei wurde als %1 gelesen. Das ergibt: %2. Wenn das falsch aussieht, wählen Sie eine andere Kodierung.</translation>
    </message>
</context>
<context>
    <name>EncounterText</name>
    <message>
        <source>Vapor divides only a hero in gremlin form.</source>
        <translation>Dampf teilt nur einen Helden in Gremlin-Form.</translation>
    </message>
    <message>
        <source>This always divides it, if it can divide.</source>
        <translation>Das teilt ihn immer, sofern er sich teilen kann.</translation>
    </message>
    <message>
        <source>This divides it with chance %1.</source>
        <translation>Das teilt ihn mit Wahrscheinlichkeit %1.</translation>
    </message>
    <message>
        <source>The fountain then dries up with chance %1.</source>
        <translation>Der Brunnen versiegt dann mit Wahrscheinlichkeit %1.</translation>
    </message>
    <message>
        <source>Amnesia untames it first.</source>
        <translation>Amnesie macht ihn zuerst wild.</translation>
    </message>
    <message>
        <source>The hero&apos;s clone is tame, has the base level, and counts as a birth.</source>
        <translation>Der Klon des Helden ist zahm, hat die Grundstufe und zählt als Geburt.</translation>
    </message>
    <message>
        <source>One that laughs has four ways to do so, equally likely.</source>
        <translation>Wenn einer lacht, dann auf eine von vier gleich wahrscheinlichen Weisen.</translation>
    </message>
    <message>
        <source>Resistances are percentages here, and the corpse always gives 5 points.</source>
        <translation>Resistenzen sind hier Prozentwerte, und die Leiche gibt immer 5 Punkte.</translation>
    </message>
    <message>
        <source>Its corpse gives poison resistance, if it conveys that, with chance base level %1 / 15.</source>
        <translation>Kann seine Leiche Giftresistenz verleihen, dann mit Wahrscheinlichkeit Grundstufe %1 / 15.</translation>
    </message>
    <message>
        <source>In %1: %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>Chance to kill: %1.</source>
        <translation>Wahrscheinlichkeit, ihn zu töten: %1.</translation>
    </message>
    <message>
        <source>Damage above half its HP makes it wail in agony.</source>
        <translation>Bei Schaden über der Hälfte seiner TP heult er vor Qual.</translation>
    </message>
    <message>
        <source>A flash does nothing to a sleeping or blind monster, and it blinds a survivor.</source>
        <translation>Ein Lichtblitz tut schlafenden oder blinden Monstern nichts. Wer ihn überlebt, wird geblendet.</translation>
    </message>
    <message>
        <source>That is on top of the blow. Next to the wielder it flees with chance 4/5 a move.</source>
        <translation>Das kommt zum Schlag hinzu. Neben dem Träger flieht er mit Wahrscheinlichkeit 4/5 pro Bewegung.</translation>
    </message>
    <message>
        <source>It does not divide this time.</source>
        <translation>Diesmal teilt er sich nicht.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts passiert.</translation>
    </message>
    <message>
        <source>It does not laugh.</source>
        <translation>Er lacht nicht.</translation>
    </message>
    <message>
        <source>It giggles.</source>
        <translation>Er kichert.</translation>
    </message>
    <message>
        <source>It chuckles.</source>
        <translation>Er gluckst.</translation>
    </message>
    <message>
        <source>It snickers.</source>
        <translation>Er feixt.</translation>
    </message>
    <message>
        <source>It laughs.</source>
        <translation>Er lacht.</translation>
    </message>
    <message>
        <source>5 points of poison resistance.</source>
        <translation>5 Punkte Giftresistenz.</translation>
    </message>
    <message>
        <source>Poison resistance.</source>
        <translation>Giftresistenz.</translation>
    </message>
    <message>
        <source>No poison resistance.</source>
        <translation>Keine Giftresistenz.</translation>
    </message>
    <message>
        <source>The hero is forced out of this form.</source>
        <translation>Der Held muss diese Form verlassen.</translation>
    </message>
    <message>
        <source>It dies.</source>
        <translation>Er stirbt.</translation>
    </message>
    <message>
        <source>It cries out in pain.</source>
        <translation>Er schreit vor Schmerz.</translation>
    </message>
    <message>
        <source>It wails in agony.</source>
        <translation>Er heult vor Qual.</translation>
    </message>
    <message>
        <source>%1 HP left.</source>
        <translation>Noch %1 TP.</translation>
    </message>
    <message>
        <source>The fountain dries up.</source>
        <translation>Der Brunnen versiegt.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The clone takes half of its full HP and half of those left, rounded down.</source>
        <translation>Der Klon erhält die Hälfte der vollen und die Hälfte der übrigen TP, abgerundet.</translation>
    </message>
    <message>
        <source>If the parent is friendly, its clone is less so with chance %1. The hero&apos;s Luck makes that rarer.</source>
        <translation>Ist das Original freundlich, so ist sein Klon es mit Chance %1 weniger. Das Glück des Helden macht das seltener.</translation>
    </message>
    <message>
        <source>The number after a d is the sides of a die, and one before it is how many are rolled.</source>
        <translation>Die Zahl nach einem d nennt die Seiten eines Würfels, eine davor die Zahl der Würfel.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>It divides. It keeps %1, and its clone (%3) has %2.</source>
        <translation>Es teilt sich. Es behält %1, und sein Klon (%3) hat %2.</translation>
    </message>
    <message>
        <source>In this game that does not divide a hero.</source>
        <translation>In diesem Spiel teilt das keinen Helden.</translation>
    </message>
</context>
<context>
    <name>EntryFields</name>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>Heldenstufe</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Born at depth</source>
        <translation>Geburtstiefe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Victim&apos;s level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>It grew into it just now</source>
        <translation>Gerade eben dazu herangewachsen</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Kills seen</source>
        <translation>Gesehene Siege</translation>
    </message>
    <message>
        <source>HP at the start</source>
        <translation>TP am Anfang</translation>
    </message>
</context>
<context>
    <name>EntryPopup</name>
    <message>
        <source>Correct this entry</source>
        <translation>Diesen Eintrag berichtigen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>EntrySlips</name>
    <message>
        <source>It has %1 arguments and %2 takes %3, so some values may be misread.</source>
        <translation>Der Eintrag hat %1 Argumente, %2 nimmt aber %3, daher werden manche Werte vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>%1 is not defined in the tree.</source>
        <translation>%1 ist im Quelltext nicht definiert.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, ?, ~ and ^ are not applied to flags, sizes and kinds of attack.</source>
        <translation>In „%1“ werden ?, ~ und ^ nicht auf Flags, Größen und Angriffsarten angewandt.</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>Born at depth %1 to a level %2 hero.</source>
        <translation>Geboren in Tiefe %1 bei einem Helden der Stufe %2.</translation>
    </message>
    <message>
        <source>Sex set to %1.</source>
        <translation>Geschlecht auf %1 gesetzt.</translation>
    </message>
    <message>
        <source>Level %1 → %2.</source>
        <translation>Stufe %1 → %2.</translation>
    </message>
    <message>
        <source>Max HP %1 → %2.</source>
        <translation>Max. TP %1 → %2.</translation>
    </message>
    <message>
        <source>HP %1 → %2.</source>
        <translation>TP %1 → %2.</translation>
    </message>
    <message>
        <source>On its home plane.</source>
        <translation>Auf seiner Heimatebene.</translation>
    </message>
    <message>
        <source>Off its home plane.</source>
        <translation>Nicht auf seiner Heimatebene.</translation>
    </message>
    <message>
        <source>Kills %1</source>
        <translation>Besiegt %1</translation>
    </message>
    <message>
        <source>Drinks a potion</source>
        <translation>Trinkt einen Trank</translation>
    </message>
    <message>
        <source>Eats a wraith corpse</source>
        <translation>Frisst eine Geisterleiche</translation>
    </message>
    <message>
        <source>Eats royal jelly</source>
        <translation>Frisst Gelée royale</translation>
    </message>
    <message>
        <source>Typical %1</source>
        <translation>Typisch: %1</translation>
    </message>
    <message>
        <source>Born %1</source>
        <translation>Geboren als %1</translation>
    </message>
    <message>
        <source>Starts as %1</source>
        <translation>Beginnt als %1</translation>
    </message>
    <message>
        <source>Edited by hand</source>
        <translation>Von Hand geändert</translation>
    </message>
    <message>
        <source>Dies as %1</source>
        <translation>Stirbt als %1</translation>
    </message>
    <message>
        <source>Grows into %1</source>
        <translation>Wächst zu %1 heran</translation>
    </message>
    <message>
        <source>It is dead by now. This row is kept, in case an edit saves it.</source>
        <translation>Es ist inzwischen tot. Diese Zeile bleibt, falls eine Änderung es rettet.</translation>
    </message>
    <message>
        <source>This game has no %1, so the victim keeps its level.</source>
        <translation>In diesem Spiel gibt es %1 nicht, daher behält der Gegner seine Stufe.</translation>
    </message>
    <message>
        <source>You chose this roll.</source>
        <translation>Sie haben diesen Wurf gewählt.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>kein Wurf</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>Wurf %1</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>stirbt</translation>
    </message>
    <message>
        <source>%1 HP ↑</source>
        <translation>%1 TP ↑</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>It is dead. Select an earlier row to go on.</source>
        <translation>Es ist tot. Wählen Sie eine frühere Zeile, um fortzufahren.</translation>
    </message>
    <message>
        <source>This would change nothing.</source>
        <translation>Das würde nichts ändern.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Becomes %1</source>
        <translation>Wird zu %1</translation>
    </message>
    <message>
        <source>%1, whatever the roll.</source>
        <translation>%1, bei jedem Wurf.</translation>
    </message>
    <message>
        <source>%1 with chance %2.</source>
        <translation>%1 mit einer Chance von %2.</translation>
    </message>
    <message>
        <source>%1 has no %2, so this is %3.</source>
        <translation>In %1 gibt es %2 nicht, daher ist dies %3.</translation>
    </message>
    <message>
        <source>Yours is kept, and returns with %1.</source>
        <translation>Ihres bleibt erhalten und kehrt mit %1 zurück.</translation>
    </message>
    <message>
        <source>For level %1 its HP must pass %2.</source>
        <translation>Für Stufe %1 müssen seine TP über %2 steigen.</translation>
    </message>
    <message>
        <source>Roll or edit to make this example yours.</source>
        <translation>Würfeln oder ändern Sie, und dieses Beispiel wird Ihr Monster.</translation>
    </message>
    <message>
        <source>Made into %1.</source>
        <translation>Zu %1 gemacht.</translation>
    </message>
    <message>
        <source>Kills a level %1 monster</source>
        <translation>Besiegt ein Monster der Stufe %1</translation>
    </message>
    <message>
        <source>level %1 · %2 HP</source>
        <translation>Stufe %1 · %2 TP</translation>
    </message>
    <message>
        <source>Among these victims there is none that it would kill.</source>
        <translation>Unter diesen Gegnern ist keiner, den es besiegen würde.</translation>
    </message>
    <message>
        <source>Death on growing up</source>
        <translation>Tod beim Heranwachsen</translation>
    </message>
    <message>
        <source>Tamed.</source>
        <translation>Gezähmt.</translation>
    </message>
    <message>
        <source>No longer tame.</source>
        <translation>Nicht mehr zahm.</translation>
    </message>
    <message>
        <source>This victim is too weak to count.</source>
        <translation>Dieser Gegner ist zu schwach, um zu zählen.</translation>
    </message>
    <message>
        <source>Level %1 or higher</source>
        <translation>Stufe %1 oder höher</translation>
    </message>
    <message>
        <source>%1, with no roll.</source>
        <translation>%1, ohne Wurf.</translation>
    </message>
    <message>
        <source>Eats a wraith with no pet&apos;s limit</source>
        <translation>Frisst einen Geist ohne Haustiergrenze</translation>
    </message>
    <message>
        <source>You chose the form, at depth %1 with a level %2 hero.</source>
        <translation>Sie haben die Form gewählt, in Tiefe %1 mit Heldenstufe %2.</translation>
    </message>
    <message>
        <source>By %1, at depth %2 with a level %3 hero.</source>
        <translation>Durch %1, in Tiefe %2 mit Heldenstufe %3.</translation>
    </message>
    <message>
        <source>Turns into %1</source>
        <translation>Wird zu %1</translation>
    </message>
    <message>
        <source>Dies of a polymorph</source>
        <translation>Stirbt an einer Verwandlung</translation>
    </message>
    <message>
        <source>Polymorph, with no change</source>
        <translation>Verwandlung ohne Wirkung</translation>
    </message>
    <message>
        <source>Loses a level</source>
        <translation>Verliert eine Stufe</translation>
    </message>
    <message>
        <source>Is drained to death</source>
        <translation>Stirbt am Stufenentzug</translation>
    </message>
    <message>
        <source>Drain, with no change</source>
        <translation>Stufenentzug ohne Wirkung</translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message>
        <source>Kill</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Tränke</translation>
    </message>
    <message numerus="yes">
        <source>%n potions</source>
        <translation>
            <numerusform>%n Trank</numerusform>
            <numerusform>%n Tränke</numerusform>
        </translation>
    </message>
    <message>
        <source>Wraith corpse</source>
        <translation>Geisterleiche</translation>
    </message>
    <message>
        <source>It eats a wraith corpse</source>
        <translation>Es frisst eine Geisterleiche</translation>
    </message>
    <message>
        <source>Wraith corpses</source>
        <translation>Geisterleichen</translation>
    </message>
    <message numerus="yes">
        <source>%n wraith corpses</source>
        <translation>
            <numerusform>%n Geisterleiche</numerusform>
            <numerusform>%n Geisterleichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Royal jelly</source>
        <translation>Gelée royale</translation>
    </message>
    <message>
        <source>It eats royal jelly</source>
        <translation>Es frisst Gelée royale</translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of royal jelly</source>
        <translation>
            <numerusform>%n Klumpen Gelée royale</numerusform>
            <numerusform>%n Klumpen Gelée royale</numerusform>
        </translation>
    </message>
    <message>
        <source>It kills a monster</source>
        <translation>Es besiegt ein Monster</translation>
    </message>
    <message>
        <source>It drinks a level potion</source>
        <translation>Es trinkt einen Stufentrank</translation>
    </message>
</context>
<context>
    <name>FamilyCards</name>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>if it is female</source>
        <translation>wenn weiblich</translation>
    </message>
    <message>
        <source>by magic, not by kills</source>
        <translation>durch Magie, nicht durch Siege</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>wiped out</source>
        <translation>ausgerottet</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>kein Max.</translation>
    </message>
    <message>
        <source>a loop</source>
        <translation>Kreislauf</translation>
    </message>
    <message>
        <source>dies after</source>
        <translation>stirbt nach</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>only</source>
        <translation>nur</translation>
    </message>
    <message>
        <source>no magic</source>
        <translation>ohne Magie</translation>
    </message>
</context>
<context>
    <name>FamilyItem</name>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>level %1, if female</source>
        <translation>Stufe %1, weiblich</translation>
    </message>
    <message>
        <source>level %1, by magic</source>
        <translation>Stufe %1, durch Magie</translation>
    </message>
</context>
<context>
    <name>FamilyStage</name>
    <message>
        <source>%1: level %2, %3 HP</source>
        <translation>%1: Stufe %2, %3 TP</translation>
    </message>
</context>
<context>
    <name>FarmFields</name>
    <message>
        <source>Round, turns</source>
        <translation>Runde, Züge</translation>
    </message>
    <message>
        <source>How often the hero comes to harvest.</source>
        <translation>Wie oft der Held zum Ernten kommt.</translation>
    </message>
    <message>
        <source>In reach, %</source>
        <translation>In Reichweite, %</translation>
    </message>
    <message>
        <source>How often a gremlin is near enough to the hero to feel the conflict, and has another beside it.</source>
        <translation>Wie oft ein Gremlin dem Helden nah genug für die Zwietracht ist und einen anderen neben sich hat.</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>In this game conflict works by the hero&apos;s Charisma and level.</source>
        <translation>In diesem Spiel wirkt Zwietracht nach Charisma und Stufe des Helden.</translation>
    </message>
    <message>
        <source>Kill up to</source>
        <translation>Töte bis zu</translation>
    </message>
    <message>
        <source>The hero kills the frailest, at the end of each round.</source>
        <translation>Der Held tötet am Ende jeder Runde die Schwächsten.</translation>
    </message>
    <message>
        <source>But leave</source>
        <translation>Lass übrig</translation>
    </message>
    <message>
        <source>The breeding stock, which the hero never touches.</source>
        <translation>Der Zuchtbestand, den der Held nie anrührt.</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Haustier</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>Ihr Monster</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Conflict, turns</source>
        <translation>Zwietracht, Züge</translation>
    </message>
    <message>
        <source>For how many turns at the end of each round the hero causes conflict.</source>
        <translation>Wie viele Züge lang der Held am Ende jeder Runde Zwietracht stiftet.</translation>
    </message>
    <message>
        <source>Healing, times</source>
        <translation>Heilung, Faktor</translation>
    </message>
</context>
<context>
    <name>FarmPlots</name>
    <message>
        <source>Gremlins on the farm</source>
        <translation>Gremlins auf der Farm</translation>
    </message>
    <message>
        <source>this farm stops breeding</source>
        <translation>diese Farm vermehrt sich nicht mehr</translation>
    </message>
    <message>
        <source>Corpses and sacrifices so far</source>
        <translation>Leichen und Opfer bisher</translation>
    </message>
    <message>
        <source>this farm&apos;s corpses</source>
        <translation>Leichen dieser Farm</translation>
    </message>
    <message>
        <source>offered while fresh</source>
        <translation>frisch geopfert</translation>
    </message>
    <message>
        <source>This farm&apos;s sacrifices</source>
        <translation>Opfer dieser Farm</translation>
    </message>
    <message>
        <source>The hero&apos;s experience so far</source>
        <translation>Erfahrung des Helden bisher</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>this farm</source>
        <translation>diese Farm</translation>
    </message>
    <message>
        <source>90% of farms</source>
        <translation>90 % der Farmen</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>This farm: %1. Of all farms, 9 in 10 have %2 to %3.</source>
        <translation>Diese Farm: %1. Von allen Farmen haben 9 von 10 zwischen %2 und %3.</translation>
    </message>
</context>
<context>
    <name>FarmText</name>
    <message>
        <source>The farm lasts all %1 turns</source>
        <translation>Die Farm hält alle %1 Züge</translation>
    </message>
    <message>
        <source>The farm dies out, around turn %1</source>
        <translation>Die Farm stirbt aus, etwa in Zug %1</translation>
    </message>
    <message>
        <source>%1 of %2 such farms last; the others die out around turn %3</source>
        <translation>%1 von %2 solcher Farmen halten; die anderen sterben etwa in Zug %3 aus</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Corpses: %1. Sacrifices: %2. Experience: %3.</source>
        <translation>Leichen: %1. Opfer: %2. Erfahrung: %3.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>This farm</source>
        <translation>Diese Farm</translation>
    </message>
    <message>
        <source>5% have at most</source>
        <translation>5 % haben höchstens</translation>
    </message>
    <message>
        <source>50% have at most</source>
        <translation>50 % haben höchstens</translation>
    </message>
    <message>
        <source>95% have at most</source>
        <translation>95 % haben höchstens</translation>
    </message>
    <message>
        <source>%1 will not attack a gremlin: %2.</source>
        <translation>%1 greift keinen Gremlin an: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be trusted to clear them: it wins only %2 of its duels.</source>
        <translation>Auf %1 ist beim Räumen kein Verlass: Es gewinnt nur %2 seiner Zweikämpfe.</translation>
    </message>
    <message>
        <source>%1 clears them in about %2 bouts, which take at least %3 turns.</source>
        <translation>%1 räumt sie in etwa %2 Gängen, die mindestens %3 Züge dauern.</translation>
    </message>
    <message>
        <source>It dies in %1 of the duels.</source>
        <translation>Es stirbt in %1 der Zweikämpfe.</translation>
    </message>
    <message>
        <source>Some duels were sampled.</source>
        <translation>Einige Zweikämpfe wurden ausgewürfelt.</translation>
    </message>
    <message>
        <source>Pet</source>
        <translation>Haustier</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>Gänge</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Why it will not attack</source>
        <translation>Warum es nicht angreift</translation>
    </message>
    <message>
        <source>A bout is one round of all its attacks. The pet is rested for each gremlin and does not grow, and chasing them is not counted.</source>
        <translation>Ein Gang ist eine Runde all seiner Angriffe. Das Haustier ist für jeden Gremlin ausgeruht und wächst nicht; die Jagd auf sie zählt nicht.</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1 (Ihres)</translation>
    </message>
    <message>
        <source>Of these %1, on average %2 get a new form, %3 stay as they are and %4 die.</source>
        <translation>Von diesen %1 bekommen im Mittel %2 eine neue Form, %3 bleiben, wie sie sind, und %4 sterben.</translation>
    </message>
    <message>
        <source>Forms that you would keep: %1 on average, and at least one with chance %2.</source>
        <translation>Formen, die Sie behalten würden: im Mittel %1, und mindestens eine mit einer Chance von %2.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Worth keeping</source>
        <translation>Behaltenswert</translation>
    </message>
    <message>
        <source>This farm never breeds: it has no water, or no gremlin that can divide</source>
        <translation>Diese Farm vermehrt sich nie: Ihr fehlt Wasser oder ein Gremlin, der sich teilen kann</translation>
    </message>
    <message>
        <source>These are for the middle one of %1 simulated farms; 9 farms in 10 lie within the brackets. A farm has died out once no gremlin can ever divide again.</source>
        <translation>Das gilt für die mittlere von %1 simulierten Farmen; 9 von 10 Farmen liegen in den Klammern. Eine Farm ist ausgestorben, wenn sich nie wieder ein Gremlin teilen kann.</translation>
    </message>
    <message>
        <source>Something that can decide these duels is not modelled, so the figures may be far off.</source>
        <translation>Etwas, das diese Zweikämpfe entscheiden kann, ist nicht modelliert. Die Zahlen können daher weit danebenliegen.</translation>
    </message>
    <message>
        <source>Dies in a duel</source>
        <translation>Stirbt im Zweikampf</translation>
    </message>
</context>
<context>
    <name>FaultyCells</name>
    <message>
        <source>Faulty cells</source>
        <translation>Fehlerhafte Zellen</translation>
    </message>
    <message>
        <source>These were left out. Click a row to set its value in the inspector, or correct the file and import it again.</source>
        <translation>Diese wurden ausgelassen. Klicken Sie auf eine Zeile, um den Wert im Inspektor zu setzen, oder korrigieren Sie die Datei und importieren Sie sie erneut.</translation>
    </message>
</context>
<context>
    <name>FieldListForm</name>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>This list holds at most %1.</source>
        <translation>Diese Liste fasst höchstens %1 Einträge.</translation>
    </message>
</context>
<context>
    <name>FightActions</name>
    <message>
        <source>Choose foe</source>
        <translation>Gegner wählen</translation>
    </message>
    <message>
        <source>Watch a duel</source>
        <translation>Zweikampf ansehen</translation>
    </message>
    <message>
        <source>Switch game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Verwandlung</translation>
    </message>
    <message>
        <source>Lose a level</source>
        <translation>Stufe verlieren</translation>
    </message>
    <message>
        <source>Mark forms to keep</source>
        <translation>Gute Formen markieren</translation>
    </message>
</context>
<context>
    <name>FightAnswers</name>
    <message>
        <source>One duel each, against a hostile newborn with its usual gear. It is not the chance to survive the dungeon.</source>
        <translation>Je ein Zweikampf gegen ein feindliches Neugeborenes mit üblicher Ausrüstung. Es ist nicht die Chance, das Verlies zu überleben.</translation>
    </message>
    <message>
        <source>This is an example with %1 HP. A pet that has grown has more, so set its HP at the side.</source>
        <translation>Das ist ein Beispiel mit %1 TP. Ein herangewachsenes Haustier hat mehr; stellen Sie seine TP an der Seite ein.</translation>
    </message>
</context>
<context>
    <name>FightExhibits</name>
    <message>
        <source>Who turns up here</source>
        <translation>Wer hier auftaucht</translation>
    </message>
    <message>
        <source>One duel</source>
        <translation>Ein Zweikampf</translation>
    </message>
    <message>
        <source>One duel, as the pet grows</source>
        <translation>Ein Zweikampf, während das Haustier wächst</translation>
    </message>
    <message>
        <source>One duel, blow by blow</source>
        <translation>Ein Zweikampf, Schlag für Schlag</translation>
    </message>
    <message>
        <source>The highest level that a pet attacks</source>
        <translation>Die höchste Stufe, die ein Haustier angreift</translation>
    </message>
    <message>
        <source>When a pet attacks peaceful people</source>
        <translation>Wann ein Haustier friedliche Leute angreift</translation>
    </message>
    <message>
        <source>The forms of a polymorph</source>
        <translation>Die Formen einer Verwandlung</translation>
    </message>
    <message>
        <source>The chance of a form to keep</source>
        <translation>Die Chance auf eine gute Form</translation>
    </message>
    <message>
        <source>Order of the foes</source>
        <translation>Reihenfolge der Gegner</translation>
    </message>
    <message>
        <source>Most dangerous first</source>
        <translation>Gefährlichste zuerst</translation>
    </message>
    <message>
        <source>Commonest first</source>
        <translation>Häufigste zuerst</translation>
    </message>
    <message>
        <source>Highest level first</source>
        <translation>Höchste Stufe zuerst</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>≈ sampled</source>
        <translation>≈ ausgewürfelt</translation>
    </message>
    <message>
        <source>They have these levels at depth %1, for a hero of level %2. Only the pet&apos;s level is counted here.</source>
        <translation>Diese Stufen haben sie in Tiefe %1, bei Heldenstufe %2. Hier zählt nur die Stufe des Haustiers.</translation>
    </message>
</context>
<context>
    <name>FightFields</name>
    <message>
        <source>its usual gear</source>
        <translation>übliche Ausrüstung</translation>
    </message>
    <message>
        <source>no gear</source>
        <translation>keine Ausrüstung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Any HP that it can be born with</source>
        <translation>Alle TP, mit denen er entstehen kann</translation>
    </message>
    <message>
        <source>At first it is a newborn&apos;s, for this depth and hero&apos;s level.</source>
        <translation>Zunächst die eines Neugeborenen, für diese Tiefe und Heldenstufe.</translation>
    </message>
    <message>
        <source>The odds are then an average over all its rolls. Move a slider to fix its HP.</source>
        <translation>Die Chancen sind dann ein Mittel über alle seine Würfe. Ein Regler legt seine TP fest.</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Its weapon is in hand</source>
        <translation>Er hat die Waffe in der Hand</translation>
    </message>
    <message>
        <source>A monster draws its weapon when it first attacks anyone, and loses that attack.</source>
        <translation>Ein Monster zieht seine Waffe, wenn es zum ersten Mal angreift, und verliert diesen Angriff.</translation>
    </message>
    <message>
        <source>It is peaceful</source>
        <translation>Er ist friedlich</translation>
    </message>
    <message>
        <source>A pet leaves a peaceful monster alone when it is below a quarter of its HP.</source>
        <translation>Unter einem Viertel seiner TP lässt ein Haustier friedliche Monster in Ruhe.</translation>
    </message>
    <message>
        <source>Polymorph by</source>
        <translation>Verwandelt durch</translation>
    </message>
    <message>
        <source>Tries or clones</source>
        <translation>Versuche oder Klone</translation>
    </message>
    <message>
        <source>the worst here</source>
        <translation>der schlimmste</translation>
    </message>
</context>
<context>
    <name>FightTables</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>genähert</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>ausgewürfelt</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Share of the floor</source>
        <translation>Anteil auf der Etage</translation>
    </message>
    <message>
        <source>The pet attacks it</source>
        <translation>Das Haustier greift an</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>When a pet attacks them</source>
        <translation>Ab wann</translation>
    </message>
    <message>
        <source>The pet</source>
        <translation>Das Haustier</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Pet&apos;s HP</source>
        <translation>TP des Haustiers</translation>
    </message>
    <message>
        <source>Foe&apos;s HP</source>
        <translation>TP des Gegners</translation>
    </message>
    <message>
        <source>Reliable</source>
        <translation>Verlässlich</translation>
    </message>
</context>
<context>
    <name>FightText</name>
    <message>
        <source>%1.</source>
        <comment>a list as a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Fights, polymorph, lost levels and eggs are not modelled for %1. The nearest game that has them is %2.</source>
        <translation>Kämpfe, Verwandlung, Stufenverlust und Eier sind für %1 nicht modelliert. Das nächstverwandte Spiel, das sie hat, ist %2.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>siegt</translation>
    </message>
    <message>
        <source>outlasts it</source>
        <translation>überlebt ihn</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>stirbt</translation>
    </message>
    <message>
        <source>breaks off</source>
        <translation>bricht ab</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>%1, AC %2</source>
        <translation>%1, RK %2</translation>
    </message>
    <message>
        <source>no weapon</source>
        <translation>keine Waffe</translation>
    </message>
    <message>
        <source>%1, magic cancellation %2</source>
        <translation>%1, Magieaufhebung %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>dies 9%</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It will not attack</source>
        <translation>Es greift nicht an</translation>
    </message>
    <message>
        <source>No reliable figure</source>
        <translation>Keine verlässliche Zahl</translation>
    </message>
    <message>
        <source>Wins %1</source>
        <translation>Siegt zu %1</translation>
    </message>
    <message>
        <source>Without that: %1.</source>
        <translation>Ohne das: %1.</translation>
    </message>
    <message>
        <source>It takes %1 turns on average.</source>
        <translation>Es dauert im Mittel %1 Züge.</translation>
    </message>
    <message>
        <source>This duel has too many states to work out exactly, so the figures come from rolling it %1 times.</source>
        <translation>Dieser Zweikampf hat zu viele Zustände für eine exakte Rechnung. Er wurde daher %1-mal ausgewürfelt.</translation>
    </message>
    <message>
        <source>This is an average over the usual gear, and can be out by 2 or 3 in 100.</source>
        <translation>Das ist ein Mittel über die übliche Ausrüstung und kann um 2 oder 3 von 100 abweichen.</translation>
    </message>
    <message>
        <source>A duel is undecided if both still stand after %1 turns, as when armor puts the foe beyond the pet&apos;s reach.</source>
        <translation>Ein Zweikampf ist unentschieden, wenn nach %1 Zügen noch beide stehen, etwa weil das Haustier die Rüstung nicht durchdringt.</translation>
    </message>
    <message>
        <source>To outlast a foe is to see it die of its own attack. The pet gains nothing from that.</source>
        <translation>Einen Gegner überlebt, wer ihn an seinem eigenen Angriff sterben sieht. Das Haustier gewinnt dadurch nichts.</translation>
    </message>
    <message>
        <source>This is one duel, side by side, and not the pet&apos;s chance to survive the dungeon. Traps, missiles and hunger are not counted.</source>
        <translation>Das ist ein einzelner Zweikampf, Seite an Seite, und nicht die Chance des Haustiers, das Verlies zu überleben. Fallen, Geschosse und Hunger zählen nicht.</translation>
    </message>
    <message>
        <source>paralysis</source>
        <translation>Lähmung</translation>
    </message>
    <message>
        <source>sleep</source>
        <translation>Schlaf</translation>
    </message>
    <message>
        <source>confusion</source>
        <translation>Verwirrung</translation>
    </message>
    <message>
        <source>slowing</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>teleporting</source>
        <translation>Teleportation</translation>
    </message>
    <message>
        <source>shape-changing</source>
        <translation>Gestaltwandel</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>%1 can paralyse, and a helpless monster cannot fight back. That can decide the fight, and is not modelled.</source>
        <translation>%1 kann lähmen, und ein hilfloses Monster wehrt sich nicht. Das kann den Kampf entscheiden und ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can put its enemy to sleep. That can decide the fight, and is not modelled.</source>
        <translation>%1 kann den Gegner einschläfern. Das kann den Kampf entscheiden und ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can confuse, which makes its enemy far easier to hit. That is not modelled.</source>
        <translation>%1 kann verwirren, sodass der Gegner viel leichter zu treffen ist. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can slow its enemy down. That is not modelled.</source>
        <translation>%1 kann den Gegner verlangsamen. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can teleport its enemy away, which ends the fight. That is not modelled.</source>
        <translation>%1 kann den Gegner fortteleportieren, was den Kampf beendet. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can turn its enemy into something else. That is not modelled.</source>
        <translation>%1 kann den Gegner in etwas anderes verwandeln. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 fights by rules of its own, which are not modelled.</source>
        <translation>%1 kämpft nach eigenen Regeln, die nicht modelliert sind.</translation>
    </message>
    <message>
        <source>%1 can change shape in mid-fight. That can decide the fight, and is not modelled.</source>
        <translation>%1 kann mitten im Kampf die Gestalt wechseln. Das kann den Kampf entscheiden und ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 can be healed, slowed or changed by these attacks. That is not modelled.</source>
        <translation>%1 kann durch diese Angriffe geheilt, verlangsamt oder verändert werden. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 loses its gaze if it is blinded. That is not modelled.</source>
        <translation>%1 verliert geblendet den Blick. Das ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 carries healing 3 times in 4. That can decide the fight, and is not modelled.</source>
        <translation>%1 hat in 3 von 4 Fällen Heilung dabei. Das kann den Kampf entscheiden und ist nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 may heal or hasten itself with spells, which is left out.</source>
        <translation>%1 kann sich mit Zaubern heilen oder beschleunigen, was hier fehlt.</translation>
    </message>
    <message>
        <source>At night %1 may cancel its enemy, which is left out.</source>
        <translation>Nachts kann %1 die Kräfte des Gegners aufheben, was hier fehlt.</translation>
    </message>
    <message>
        <source>%1 belongs to a quest, and may carry gear or healing that is left out.</source>
        <translation>%1 gehört zu einer Quest und kann Ausrüstung oder Heilung haben, die hier fehlt.</translation>
    </message>
    <message>
        <source>%1 wields an artifact, which is counted as a plain weapon.</source>
        <translation>%1 führt ein Artefakt, das als gewöhnliche Waffe zählt.</translation>
    </message>
    <message>
        <source>pets spare a quest&apos;s leader and guardians</source>
        <translation>Haustiere verschonen Anführer und Wächter einer Quest</translation>
    </message>
    <message>
        <source>touching it turns the pet to stone</source>
        <translation>eine Berührung versteinert das Haustier</translation>
    </message>
    <message>
        <source>touching it would destroy the pet</source>
        <translation>eine Berührung würde das Haustier vernichten</translation>
    </message>
    <message>
        <source>attacking it could cost %1 HP</source>
        <translation>ein Angriff könnte %1 TP kosten</translation>
    </message>
    <message>
        <source>a badly hurt pet leaves the peaceful alone</source>
        <translation>ein schwer verletztes Haustier lässt Friedliche in Ruhe</translation>
    </message>
    <message>
        <source>%1, until the pet has healed</source>
        <translation>%1, bis das Haustier geheilt ist</translation>
    </message>
    <message>
        <source>%1, until the pet is level %2</source>
        <translation>%1, bis das Haustier Stufe %2 hat</translation>
    </message>
    <message>
        <source>%1, until level %2, which kills cannot bring</source>
        <translation>%1, bis Stufe %2, die Siege nicht bringen</translation>
    </message>
    <message>
        <source>always spared</source>
        <translation>immer verschont</translation>
    </message>
    <message>
        <source>turns it to stone</source>
        <translation>versteinert</translation>
    </message>
    <message>
        <source>deadly to touch</source>
        <translation>tödlich bei Berührung</translation>
    </message>
    <message>
        <source>too strong</source>
        <translation>zu stark</translation>
    </message>
    <message>
        <source>could cost %1 HP</source>
        <translation>bis %1 TP Schaden</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>friedlich</translation>
    </message>
    <message>
        <source>%1, until healed</source>
        <translation>%1, bis geheilt</translation>
    </message>
    <message>
        <source>%1, until level %2</source>
        <translation>%1, bis Stufe %2</translation>
    </message>
    <message>
        <source>%1, until level %2 (past its cap)</source>
        <translation>%1, bis Stufe %2 (über Maximum)</translation>
    </message>
    <message>
        <source>%1 attacks nothing that turns up here</source>
        <translation>%1 greift nichts an, was hier auftaucht</translation>
    </message>
    <message>
        <source>There are no reliable figures for %1</source>
        <translation>Für %1 gibt es keine verlässlichen Zahlen</translation>
    </message>
    <message>
        <source>No duel here kills %1 as often as 1 time in 20</source>
        <translation>Kein Zweikampf hier tötet %1 in 1 von 20 Fällen oder öfter</translation>
    </message>
    <message>
        <source>Keep %1 away from: %2</source>
        <translation>Halten Sie %1 fern von: %2</translation>
    </message>
    <message>
        <source>Not judged, since a deciding effect is not modelled: %1.</source>
        <translation>Nicht beurteilt, da eine entscheidende Wirkung nicht modelliert ist: %1.</translation>
    </message>
    <message>
        <source>the foe&apos;s level is too high</source>
        <translation>die Stufe des Gegners ist zu hoch</translation>
    </message>
    <message>
        <source>In %1 it does not attack at all.</source>
        <translation>In %1 greift es gar nicht an.</translation>
    </message>
    <message>
        <source>the foe&apos;s level is too high, and attacking it could cost %1 HP</source>
        <translation>die Stufe des Gegners ist zu hoch, und ein Angriff könnte %1 TP kosten</translation>
    </message>
</context>
<context>
    <name>FightsGate</name>
    <message>
        <source>This monster is dead. Select an earlier row of its history, or another monster.</source>
        <translation>Dieses Monster ist tot. Wählen Sie eine frühere Zeile seines Verlaufs oder ein anderes Monster.</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&lt;%1%</source>
        <translation>&lt;%1 %</translation>
    </message>
    <message>
        <source>&gt;%1%</source>
        <translation>&gt;%1 %</translation>
    </message>
</context>
<context>
    <name>FilterPanel</name>
    <message>
        <source>Clear the filter</source>
        <translation>Den Filter leeren</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Show only some species</source>
        <translation>Nur manche Arten zeigen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>What its body allows</source>
        <translation>Was die Gestalt erlaubt</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Growing into %1 closes a loop, so these forms have no cap.</source>
        <translation>Das Heranwachsen zu %1 schließt eine Schleife, daher haben diese Formen kein Maximum.</translation>
    </message>
    <message>
        <source>Its next form, %1, has base level %2, which is not above its own %3. It changes at its first level-up.</source>
        <translation>Seine nächste Form, %1, hat Grundstufe %2, also nicht mehr als seine eigene (%3). Es wechselt beim ersten Aufstieg.</translation>
    </message>
    <message>
        <source>Kills can never make it %1, whose base level is %2.</source>
        <translation>Durch Siege wird es nie zu %1 mit Grundstufe %2.</translation>
    </message>
    <message>
        <source>It has no next form, although %1 exists.</source>
        <translation>Es hat keine nächste Form, obwohl es %1 gibt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The check finds nothing.</source>
        <translation>Die Prüfung findet nichts.</translation>
    </message>
    <message>
        <source>The check finds %1 and %2.</source>
        <translation>Die Prüfung findet %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>A typical one has %1 HP, and its first level-up cuts that to %2.</source>
        <translation>Ein typisches Exemplar hat %1 TP, und der erste Aufstieg senkt sie auf %2.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
</context>
<context>
    <name>ForecastCharts</name>
    <message>
        <source>Plans compared</source>
        <translation>Pläne im Vergleich</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ×</translation>
    </message>
</context>
<context>
    <name>ForecastExhibits</name>
    <message>
        <source>Which chance the chart shows</source>
        <translation>Welche Chance das Diagramm zeigt</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>The line ends where the victims are too strong for a pet to attack.</source>
        <translation>Die Linie endet, wo die Gegner für ein Haustier zu stark sind.</translation>
    </message>
    <message>
        <source>Kills to the target</source>
        <translation>Siege bis zum Ziel</translation>
    </message>
    <message>
        <source>Simulated runs</source>
        <translation>Simulierte Läufe</translation>
    </message>
    <message>
        <source>The average settles down</source>
        <translation>Der Durchschnitt pendelt sich ein</translation>
    </message>
    <message>
        <source>What speeds it up</source>
        <translation>Was es beschleunigt</translation>
    </message>
    <message>
        <source>Its level, kill by kill</source>
        <translation>Seine Stufe, Sieg für Sieg</translation>
    </message>
    <message>
        <source>Its maximum HP, kill by kill</source>
        <translation>Seine maximalen TP, Sieg für Sieg</translation>
    </message>
    <message>
        <source>Level after a number of kills</source>
        <translation>Stufe nach einer Zahl von Siegen</translation>
    </message>
    <message>
        <source>Form after a number of kills</source>
        <translation>Form nach einer Zahl von Siegen</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>Markow-Kette</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Plans compared</source>
        <translation>Pläne im Vergleich</translation>
    </message>
    <message>
        <source>A walk through the chain</source>
        <translation>Ein Weg durch die Kette</translation>
    </message>
</context>
<context>
    <name>ForecastFields</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>of level</source>
        <translation>der Stufe</translation>
    </message>
    <message>
        <source>at depth</source>
        <translation>in Tiefe</translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>its cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>a level…</source>
        <translation>eine Stufe…</translation>
    </message>
    <message>
        <source>a form…</source>
        <translation>eine Form…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Schritt entfernen</translation>
    </message>
    <message>
        <source>usual victims</source>
        <translation>wie sonst</translation>
    </message>
    <message>
        <source>its next level</source>
        <translation>nächste Stufe</translation>
    </message>
    <message>
        <source>its next form</source>
        <translation>nächste Form</translation>
    </message>
</context>
<context>
    <name>ForecastTables</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Ends as</source>
        <translation>Endet als</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>dies: %1</source>
        <translation>stirbt: %1</translation>
    </message>
    <message>
        <source>never finishes: %1</source>
        <translation>wird nie fertig: %1</translation>
    </message>
    <message>
        <source>%1: %2
%3</source>
        <translation>%1: %2
%3</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1 (level %2, %3 HP)</source>
        <translation>%1 (Stufe %2, %3 TP)</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>%1 wiped out</source>
        <translation>%1 ausgerottet</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Average
kills</source>
        <translation>Siege
im Mittel</translation>
    </message>
    <message>
        <source>90% need
at most</source>
        <translation>90 %:
höchstens</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Was wäre, wenn: %1</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>What-ifs</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Dies (%)</source>
        <translation>Stirbt (%)</translation>
    </message>
    <message>
        <source>Never finishes (%)</source>
        <translation>Wird nie fertig (%)</translation>
    </message>
    <message>
        <source>Average kills</source>
        <translation>Siege im Mittel</translation>
    </message>
    <message>
        <source>90% need at most</source>
        <translation>90 % brauchen höchstens</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>From HP</source>
        <translation>Von TP</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>Zu Stufe</translation>
    </message>
    <message>
        <source>To HP</source>
        <translation>Zu TP</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>The quickest plans need the same number of kills.</source>
        <translation>Die schnellsten Pläne brauchen gleich viele Siege.</translation>
    </message>
    <message>
        <source>Victims of level %1</source>
        <translation>Gegner der Stufe %1</translation>
    </message>
    <message>
        <source>Victims of level %1 on average</source>
        <translation>Gegner im Mittel der Stufe %1</translation>
    </message>
    <message>
        <source>%1, if a pet would attack them</source>
        <translation>%1, sofern ein Haustier sie angreift</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Hero of level %1</source>
        <translation>Held der Stufe %1</translation>
    </message>
    <message>
        <source>The current plan</source>
        <translation>Der aktuelle Plan</translation>
    </message>
    <message>
        <source>Plan %1</source>
        <translation>Plan %1</translation>
    </message>
    <message>
        <source>%1 is the quickest, by %2 kills: %3.</source>
        <translation>%1 ist am schnellsten, um %2 Siege: %3.</translation>
    </message>
    <message>
        <source>%1 is the quickest, by %2 kills.</source>
        <translation>%1 ist am schnellsten, um %2 Siege.</translation>
    </message>
    <message>
        <source>%1, not tame</source>
        <translation>%1, nicht zahm</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3 HP)</source>
        <translation>%1 (%2 bis %3 TP)</translation>
    </message>
</context>
<context>
    <name>ForecastText</name>
    <message>
        <source>its cap of level %1</source>
        <translation>sein Maximum (Stufe %1)</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>It is %1 already</source>
        <translation>Es ist schon %1</translation>
    </message>
    <message>
        <source>It has reached %1 already</source>
        <translation>Es hat %1 schon erreicht</translation>
    </message>
    <message>
        <source>No forecast: there are no victims</source>
        <translation>Keine Prognose: Es gibt keine Gegner</translation>
    </message>
    <message>
        <source>An approximation: %1 draws its monsters differently.</source>
        <translation>Eine Näherung: %1 wählt seine Monster anders aus.</translation>
    </message>
    <message>
        <source>Kills to next form</source>
        <translation>Siege bis neue Form</translation>
    </message>
    <message>
        <source>Kills to level</source>
        <translation>Siege bis Stufe</translation>
    </message>
    <message>
        <source>kills to the next form</source>
        <translation>Siege bis zur nächsten Form</translation>
    </message>
    <message>
        <source>kills to the cap</source>
        <translation>Siege bis zum Maximum</translation>
    </message>
    <message>
        <source>kills to level %1</source>
        <translation>Siege bis Stufe %1</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 in Tiefe %2</translation>
    </message>
    <message>
        <source>%1 (victims of level %2)</source>
        <translation>%1 (Gegner der Stufe %2)</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Not by these kills: it needs level %1</source>
        <translation>Nicht durch diese Siege: Es braucht Stufe %1</translation>
    </message>
    <message>
        <source>Already</source>
        <translation>Schon jetzt</translation>
    </message>
    <message numerus="yes">
        <source>From level %1, as %2: about %n kills</source>
        <translation>
            <numerusform>Ab Stufe %1, als %2: etwa %n Sieg</numerusform>
            <numerusform>Ab Stufe %1, als %2: etwa %n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From level %1. Kills stop at %2, so it needs %n wraith corpses after that</source>
        <translation>
            <numerusform>Ab Stufe %1. Siege reichen bis %2, danach braucht es %n Geisterleiche</numerusform>
            <numerusform>Ab Stufe %1. Siege reichen bis %2, danach braucht es %n Geisterleichen</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: no monster passes level %2</source>
        <translation>Nie %1: Kein Monster kommt über Stufe %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 after exactly %n more kills</source>
        <translation>
            <numerusform>%1 nach genau %n weiteren Sieg</numerusform>
            <numerusform>%1 nach genau %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after about %n more kills</source>
        <translation>
            <numerusform>%1 nach etwa %n weiteren Sieg</numerusform>
            <numerusform>%1 nach etwa %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is dead</source>
        <translation>Es ist tot</translation>
    </message>
    <message numerus="yes">
        <source>It dies after exactly %n more kills</source>
        <translation>
            <numerusform>Es stirbt nach genau %n weiteren Sieg</numerusform>
            <numerusform>Es stirbt nach genau %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It dies after about %n more kills</source>
        <translation>
            <numerusform>Es stirbt nach etwa %n weiteren Sieg</numerusform>
            <numerusform>Es stirbt nach etwa %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: no victim is weak enough</source>
        <translation>Nie %1: Kein Gegner ist schwach genug</translation>
    </message>
    <message>
        <source>Never %1 by kills alone</source>
        <translation>Durch Siege allein nie %1</translation>
    </message>
    <message>
        <source>Never %1: kills stop at level %2</source>
        <translation>Nie %1: Siege führen nur bis Stufe %2</translation>
    </message>
    <message>
        <source>Luck makes no difference here.</source>
        <translation>Glück spielt hier keine Rolle.</translation>
    </message>
    <message>
        <source>Fewest possible %1, most %2, average %3, median %4.</source>
        <translation>Mindestens %1, längstens %2, im Mittel %3, Median %4.</translation>
    </message>
    <message>
        <source>There is a %1 chance that it takes %2 or fewer.</source>
        <translation>Mit einer Chance von %1 braucht es höchstens %2.</translation>
    </message>
    <message>
        <source>Growing into %1 at level %2 kills it, because genocide has wiped that species out.</source>
        <translation>Es stirbt, wenn es auf Stufe %2 zu %1 heranwächst, denn diese Art ist ausgerottet.</translation>
    </message>
    <message>
        <source>At level %1 a pet attacks nothing above level %2.</source>
        <translation>Auf Stufe %1 greift ein Haustier nichts über Stufe %2 an.</translation>
    </message>
    <message>
        <source>Its forms run in a loop without that one.</source>
        <translation>Seine Formen bilden einen Kreis ohne diese.</translation>
    </message>
    <message>
        <source>That form takes a potion, a wraith corpse or royal jelly.</source>
        <translation>Für diese Form braucht es einen Trank, eine Geisterleiche oder Gelée royale.</translation>
    </message>
    <message>
        <source>Kills take it no further than its cap: level %1, as %2.</source>
        <translation>Siege führen nur bis zu seinem Maximum: Stufe %1, als %2.</translation>
    </message>
    <message>
        <source>Without the what-if: %1.</source>
        <translation>Ohne die Annahme: %1.</translation>
    </message>
    <message>
        <source>Without the what-if: %1 (average %2).</source>
        <translation>Ohne die Annahme: %1 (im Mittel %2).</translation>
    </message>
    <message>
        <source>It is at its cap with %1 HP. Later kills still add HP, up to %2, but no more levels.</source>
        <translation>Mit %1 TP ist es an seinem Maximum. Weitere Siege bringen noch TP, bis zu %2, aber keine Stufen mehr.</translation>
    </message>
    <message>
        <source>No monster turns up at depth %1.</source>
        <translation>In Tiefe %1 taucht kein Monster auf.</translation>
    </message>
    <message>
        <source>The list needs a victim with a weight above 0.</source>
        <translation>Die Liste braucht einen Gegner mit einem Gewicht über 0.</translation>
    </message>
    <message>
        <source>Every monster that it kills is of level %1.</source>
        <translation>Jedes Monster, das es besiegt, hat Stufe %1.</translation>
    </message>
    <message>
        <source>Its victims come from your list, and average level %1.</source>
        <translation>Seine Gegner stammen aus der Liste und haben im Mittel Stufe %1.</translation>
    </message>
    <message>
        <source>Its victims are the monsters that turn up at depth %1, and average level %2.</source>
        <translation>Seine Gegner sind die Monster der Tiefe %1, im Mittel auf Stufe %2.</translation>
    </message>
    <message>
        <source>As a pet, it leaves those alone that are too strong for it.</source>
        <translation>Als Haustier lässt es zu starke in Ruhe.</translation>
    </message>
    <message>
        <source>Who turns up at a depth is worked out for a hero of level %1.</source>
        <translation>Wer in einer Tiefe auftaucht, gilt für einen Helden der Stufe %1.</translation>
    </message>
    <message>
        <source>Kills to its cap</source>
        <translation>Bis Maximum</translation>
    </message>
    <message>
        <source>Kills to the target</source>
        <translation>Siege bis zum Ziel</translation>
    </message>
    <message>
        <source>kills to %1</source>
        <translation>Siege bis zum Ziel (%1)</translation>
    </message>
    <message>
        <source>With a chance of %1 it dies, on growing into %2.</source>
        <translation>Mit einer Chance von %1 stirbt es, wenn es zu %2 heranwächst.</translation>
    </message>
    <message>
        <source>With a chance of %1 it stops growing, at level %2 or below.</source>
        <translation>Mit einer Chance von %1 hört es auf Stufe %2 oder darunter auf zu wachsen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 with a chance of %2, after about %n more kills</source>
        <translation>
            <numerusform>%1 mit einer Chance von %2, nach etwa %n weiteren Sieg</numerusform>
            <numerusform>%1 mit einer Chance von %2, nach etwa %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Never %1: these victims take it only to level %2</source>
        <translation>Nie %1: Diese Gegner bringen es nur bis Stufe %2</translation>
    </message>
    <message>
        <source>Fewest possible %1, average %2. With a chance of %3 it takes more than %4 kills, which are not charted.</source>
        <translation>Mindestens %1, im Mittel %2. Mit einer Chance von %3 sind es mehr als %4 Siege; diese zeigt das Diagramm nicht.</translation>
    </message>
    <message>
        <source>If it gets there: %1</source>
        <translation>Wenn es dorthin kommt: %1</translation>
    </message>
    <message>
        <source>From there on it takes victims of level %1 or more.</source>
        <translation>Ab dort braucht es Gegner ab Stufe %1.</translation>
    </message>
    <message>
        <source>Kills stop at level %1, and that form comes at level %2. Only magic can bridge the gap.</source>
        <translation>Siege enden auf Stufe %1, und diese Form kommt auf Stufe %2. Nur Magie schließt die Lücke.</translation>
    </message>
    <message>
        <source>A step that takes more than %1 kills counts as never finishing.</source>
        <translation>Ein Schritt, der mehr als %1 Siege braucht, gilt als nie beendet.</translation>
    </message>
    <message>
        <source>From level %1, which these kills bring with a chance of %2</source>
        <translation>Ab Stufe %1, die diese Siege mit einer Chance von %2 bringen</translation>
    </message>
    <message>
        <source>Fewest possible %1, average %2, median %3. With bad luck it can take any number.</source>
        <translation>Mindestens %1, im Mittel %2, Median %3. Mit Pech können es beliebig viele werden.</translation>
    </message>
    <message>
        <source>To get there it needs victims of level %1 or more.</source>
        <translation>Dafür braucht es Gegner ab Stufe %1.</translation>
    </message>
    <message>
        <source>Later kills bring no more levels. On strong enough victims they can still add HP.</source>
        <translation>Spätere Siege bringen keine Stufen mehr. Bei genügend starken Gegnern können sie noch TP bringen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 already (%2), or after about %n more kills</source>
        <translation>
            <numerusform>%1 schon jetzt (%2) oder nach etwa %n weiteren Sieg</numerusform>
            <numerusform>%1 schon jetzt (%2) oder nach etwa %n weiteren Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>A corpse keeps for only %1 turns, so a wraith corpse for later means finding a fresh one then.</source>
        <translation>Eine Leiche hält sich nur %1 Züge. Eine Geisterleiche für später muss also dann frisch gefunden werden.</translation>
    </message>
</context>
<context>
    <name>GameData</name>
    <message>
        <source>%1 needs a &quot;name&quot; column first, and at least one species.</source>
        <translation>%1 braucht als erste Spalte „name“ und mindestens eine Art.</translation>
    </message>
</context>
<context>
    <name>Ghost</name>
    <message>
        <source>without the what-if</source>
        <translation>ohne die Annahme</translation>
    </message>
    <message>
        <source>Without the what-if</source>
        <translation>Ohne die Annahme</translation>
    </message>
    <message>
        <source>Without the what-if: %1</source>
        <translation>Ohne die Annahme: %1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>HP|hit point</source>
        <comment>spellings</comment>
        <translation>TP|Trefferpunkt</translation>
    </message>
    <message>
        <source>HP (hit points): how much harm a monster can take. Kills raise its maximum HP, and enough HP bring a new level.</source>
        <translation>TP (Trefferpunkte): wie viel Schaden ein Monster aushält. Siege erhöhen seine maximalen TP, und genug TP bringen eine neue Stufe.</translation>
    </message>
    <message>
        <source>base level</source>
        <comment>spellings</comment>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Base level: the usual level of a species. A young monster takes this form when it reaches that level.</source>
        <translation>Grundstufe: die übliche Stufe einer Art. Ein junges Monster nimmt diese Form an, wenn es diese Stufe erreicht.</translation>
    </message>
    <message>
        <source>cap|caps</source>
        <comment>spellings</comment>
        <translation>Maximum|Maxima|Maximale Stufen</translation>
    </message>
    <message>
        <source>Cap: the highest level that kills can bring a monster to, through all its forms.</source>
        <translation>Maximum: die höchste Stufe, die ein Monster durch Siege erreicht, über alle seine Formen hinweg.</translation>
    </message>
    <message>
        <source>threshold</source>
        <comment>spellings</comment>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Threshold: the maximum HP that a monster must pass to gain its next level.</source>
        <translation>Schwelle: die maximalen TP, die ein Monster für die nächste Stufe übertreffen muss.</translation>
    </message>
    <message>
        <source>form|forms</source>
        <comment>spellings</comment>
        <translation>Form|Formen</translation>
    </message>
    <message>
        <source>Form: one stage of growing up, such as kitten, housecat or large cat. Each is a species of its own.</source>
        <translation>Form: ein Abschnitt des Heranwachsens, etwa kitten, housecat oder large cat. Jede ist eine eigene Art.</translation>
    </message>
    <message>
        <source>victim</source>
        <comment>spellings</comment>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Victim: the monster that is killed. The higher its level, the more HP the kill can give.</source>
        <translation>Gegner: das Monster, das besiegt wird. Je höher seine Stufe, desto mehr TP kann der Sieg bringen.</translation>
    </message>
    <message>
        <source>wraith</source>
        <comment>spellings</comment>
        <translation>Geister|Geist</translation>
    </message>
    <message>
        <source>Wraith: a ghostly monster. Eating its corpse gives a whole level at once, even past the cap.</source>
        <translation>Geist (wraith): ein Gespenst. Wer seine Leiche frisst, gewinnt sofort eine ganze Stufe, auch über das Maximum hinaus.</translation>
    </message>
    <message>
        <source>potion</source>
        <comment>spellings</comment>
        <translation>Trank|Tränke|Stufentrank</translation>
    </message>
    <message>
        <source>Level potion: the potion of gain level. It gives a whole level at once, but only some monsters can drink.</source>
        <translation>Stufentrank: Er bringt sofort eine ganze Stufe, doch nur manche Monster können trinken.</translation>
    </message>
    <message>
        <source>royal jelly</source>
        <comment>spellings</comment>
        <translation>Gelée royale</translation>
    </message>
    <message>
        <source>Royal jelly: a food that turns a killer bee into a queen, in the games that have that rule.</source>
        <translation>Gelée royale: eine Nahrung, die eine killer bee zur Königin macht, sofern das Spiel diese Regel hat.</translation>
    </message>
    <message>
        <source>genocid|wiped</source>
        <comment>spellings</comment>
        <translation>ausgerottet|Genozid</translation>
    </message>
    <message>
        <source>Wiped out, or genocided: a scroll can remove a species from the game. A monster that grows into it dies.</source>
        <translation>Ausgerottet (Genozid): Eine Schriftrolle kann eine Art aus dem Spiel entfernen. Ein Monster, das zu ihr heranwächst, stirbt.</translation>
    </message>
    <message>
        <source>depth</source>
        <comment>spellings</comment>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Depth: how many floors down the dungeon is. Deeper floors have stronger monsters.</source>
        <translation>Tiefe: wie viele Ebenen es im Verlies hinabgeht. Tiefere Ebenen haben stärkere Monster.</translation>
    </message>
    <message>
        <source>hero</source>
        <comment>spellings</comment>
        <translation>Held|Helden</translation>
    </message>
    <message>
        <source>Hero: the player&apos;s own character. Monsters are born stronger as the hero&apos;s level rises.</source>
        <translation>Held: die eigene Spielfigur. Mit der Stufe des Helden werden auch die Monster stärker geboren.</translation>
    </message>
    <message>
        <source>pet|pets|tame</source>
        <comment>spellings</comment>
        <translation>Haustier|zahm</translation>
    </message>
    <message>
        <source>Pet: a tame monster that follows the hero and fights on their side.</source>
        <translation>Haustier: ein zahmes Monster, das dem Helden folgt und an seiner Seite kämpft.</translation>
    </message>
    <message>
        <source>armor</source>
        <comment>spellings</comment>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Armor class: how hard a monster is to hit. In the game a lower number is better.</source>
        <translation>Rüstungsklasse: wie schwer ein Monster zu treffen ist. Im Spiel ist eine kleinere Zahl besser.</translation>
    </message>
    <message>
        <source>difficulty</source>
        <comment>spellings</comment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Difficulty: the game&apos;s rating of a species, which decides how deep it first turns up.</source>
        <translation>Schwierigkeit: die Wertung einer Art im Spiel. Sie bestimmt, ab welcher Tiefe die Art auftaucht.</translation>
    </message>
    <message>
        <source>intrinsic</source>
        <comment>spellings</comment>
        <translation>Eigenschaft|Fähigkeit</translation>
    </message>
    <message>
        <source>Intrinsic: a lasting power of the hero&apos;s, such as speed or resistance to fire.</source>
        <translation>Fähigkeit: eine dauerhafte Kraft des Helden, etwa Schnelligkeit oder Feuerresistenz.</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <comment>spellings</comment>
        <translation>Sokoban</translation>
    </message>
    <message>
        <source>Sokoban: a branch of the dungeon with boulder puzzles and rules of its own.</source>
        <translation>Sokoban: ein Zweig des Verlieses mit Felsrätseln und eigenen Regeln.</translation>
    </message>
    <message>
        <source>engulf</source>
        <comment>spellings</comment>
        <translation>verschl</translation>
    </message>
    <message>
        <source>Engulfing: some monsters swallow others whole, unless those are too big.</source>
        <translation>Verschlingen: Manche Monster schlucken andere im Ganzen, wenn diese nicht zu groß sind.</translation>
    </message>
    <message>
        <source>experience</source>
        <comment>spellings</comment>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Experience: the points that the hero earns for a kill.</source>
        <translation>Erfahrung: die Punkte, die der Held für einen Sieg bekommt.</translation>
    </message>
    <message>
        <source>extinct</source>
        <comment>spellings</comment>
        <translation>ausgestorben</translation>
    </message>
    <message>
        <source>Extinct: so many of a species have been born that the game makes no more.</source>
        <translation>Ausgestorben: Von dieser Art wurden so viele geboren, dass das Spiel keine mehr erzeugt.</translation>
    </message>
    <message>
        <source>cancelled</source>
        <comment>spellings</comment>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>Cancelled: robbed of its special powers, by a wand or a spell.</source>
        <translation>Annulliert: durch Zauberstab oder Zauber seiner besonderen Kräfte beraubt.</translation>
    </message>
    <message>
        <source>Sunsword</source>
        <comment>spellings</comment>
        <translation>Sunsword</translation>
    </message>
    <message>
        <source>Sunsword: a shining sword, whose light hurts gremlins.</source>
        <translation>Sunsword: ein leuchtendes Schwert, dessen Licht Gremlins verletzt.</translation>
    </message>
    <message>
        <source>par</source>
        <comment>spellings</comment>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Par: in FIQHack, the maximum HP that a species is expected to have at a level.</source>
        <translation>Soll: in FIQHack die maximalen TP, die man von einer Art auf einer Stufe erwartet.</translation>
    </message>
    <message>
        <source>credit|credits</source>
        <comment>spellings</comment>
        <translation>Gutschrift|Gutschriften</translation>
    </message>
    <message>
        <source>Credit: in FIQHack, one roll for HP. A kill in melee gives two.</source>
        <translation>Gutschrift: in FIQHack ein Wurf für TP. Ein Sieg im Nahkampf bringt zwei.</translation>
    </message>
    <message>
        <source>hit die</source>
        <comment>spellings</comment>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Hit die: the die that a newborn rolls for the HP of each of its levels.</source>
        <translation>Trefferwürfel: der Würfel, den ein Neugeborenes für die TP jeder seiner Stufen wirft.</translation>
    </message>
</context>
<context>
    <name>GremlinCard</name>
    <message>
        <source>Facts about it</source>
        <translation>Steckbrief</translation>
    </message>
</context>
<context>
    <name>GremlinExhibits</name>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Population against turns</source>
        <translation>Population nach Zügen</translation>
    </message>
    <message>
        <source>HP of the colony</source>
        <translation>TP der Kolonie</translation>
    </message>
    <message>
        <source>Light on the colony</source>
        <translation>Licht auf die Kolonie</translation>
    </message>
    <message>
        <source>Reward for the colony</source>
        <translation>Lohn für die Kolonie</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>Ein Gremlin</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Diebstahl</translation>
    </message>
    <message>
        <source>Gremlins in each game</source>
        <translation>Gremlins in jedem Spiel</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Divisions of a colony, with the HP of each gremlin</source>
        <translation>Teilungen einer Kolonie, mit den TP jedes Gremlins</translation>
    </message>
    <message>
        <source>Facts about gremlins</source>
        <translation>Steckbrief des Gremlins</translation>
    </message>
    <message>
        <source>The chance of each loss</source>
        <translation>Die Chance jedes Verlusts</translation>
    </message>
    <message>
        <source>Clearing the colony with a pet</source>
        <translation>Die Kolonie mit einem Haustier räumen</translation>
    </message>
    <message>
        <source>Polymorphing the colony</source>
        <translation>Die Kolonie verwandeln</translation>
    </message>
    <message>
        <source>Gremlins on the farm</source>
        <translation>Gremlins auf der Farm</translation>
    </message>
    <message>
        <source>The farm&apos;s corpses and sacrifices</source>
        <translation>Leichen und Opfer der Farm</translation>
    </message>
    <message>
        <source>The farm&apos;s experience</source>
        <translation>Erfahrung aus der Farm</translation>
    </message>
</context>
<context>
    <name>GremlinFacts</name>
    <message>
        <source>Base level %1 · %2 · speed %3</source>
        <translation>Grundstufe %1 · %2 · Tempo %3</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Armor class %1, magic resistance %2</source>
        <translation>Rüstungsklasse %1, Magieresistenz %2</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistenzen</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 experience points</source>
        <translation>%1 Erfahrungspunkte</translation>
    </message>
    <message>
        <source>Corpse</source>
        <translation>Leiche</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>It laughs. A theft sounds like a chuckle, or like laughter to a blind hero.</source>
        <translation>Er lacht. Ein Diebstahl klingt wie ein Glucksen, für einen blinden Helden wie Gelächter.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Klone</translation>
    </message>
    <message>
        <source>They keep the parent&apos;s name, level, attitude, cancellation and shape-changing, but no items. They do not count toward extinction.</source>
        <translation>Sie übernehmen Name, Stufe, Haltung, Entzauberung und Gestaltwandel, aber keinen Besitz. Für das Aussterben zählen sie nicht.</translation>
    </message>
    <message>
        <source>Peace</source>
        <translation>Frieden</translation>
    </message>
    <message>
        <source>Only with a chaotic hero who lacks the Amulet. Killing a peaceful one costs alignment, and 1 Luck half the time.</source>
        <translation>Nur mit einem chaotischen Helden ohne das Amulett. Einen friedlichen zu töten kostet Gesinnung und in der Hälfte der Fälle 1 Glück.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Fundort</translation>
    </message>
    <message>
        <source>One layout of Medusa&apos;s Island has a gremlin.</source>
        <translation>In einer Variante von Medusas Insel gibt es einen Gremlin.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Says NetHackWiki: lead one to water, as it follows between floors. Sacrifice the clones, or polymorph tame ones into better pets.</source>
        <translation>Laut NetHackWiki: Er folgt über Etagen und lässt sich so zum Wasser führen. Klone taugen als Opfer, zahme lassen sich in bessere Haustiere verwandeln.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Says NetHackWiki: version 2.3e, after RAF folklore and the 1984 film.</source>
        <translation>Laut NetHackWiki: Version 2.3e, nach der Folklore der RAF und dem Film von 1984.</translation>
    </message>
    <message>
        <source>Experience for killing it</source>
        <translation>Erfahrung für den Sieg</translation>
    </message>
    <message>
        <source>d5 is one roll of a die with 5 sides.</source>
        <translation>d5 ist ein Wurf mit einem Würfel mit 5 Seiten.</translation>
    </message>
    <message>
        <source>It leaves no corpse.</source>
        <translation>Er hinterlässt keine Leiche.</translation>
    </message>
    <message>
        <source>Poisonous.</source>
        <translation>Giftig.</translation>
    </message>
    <message>
        <source>Not poisonous.</source>
        <translation>Nicht giftig.</translation>
    </message>
    <message>
        <source>It always gives poison resistance.</source>
        <translation>Sie verleiht immer Giftresistenz.</translation>
    </message>
    <message>
        <source>It gives poison resistance with chance %1.</source>
        <translation>Sie verleiht mit Wahrscheinlichkeit %1 Giftresistenz.</translation>
    </message>
    <message>
        <source>Light hurts it.</source>
        <translation>Licht verletzt ihn.</translation>
    </message>
    <message>
        <source>Only a flash hurts it, not plain light.</source>
        <translation>Nur ein Lichtblitz verletzt ihn, normales Licht nicht.</translation>
    </message>
    <message>
        <source>A bright artifact, lit or not, turns it to dust.</source>
        <translation>Ein helles Artefakt lässt ihn zu Staub zerfallen, ob es leuchtet oder nicht.</translation>
    </message>
    <message>
        <source>It steals only at night.</source>
        <translation>Er stiehlt nur nachts.</translation>
    </message>
    <message>
        <source>It steals at any hour.</source>
        <translation>Er stiehlt zu jeder Uhrzeit.</translation>
    </message>
    <message>
        <source>It gains what it steals.</source>
        <translation>Er erhält, was er stiehlt.</translation>
    </message>
    <message>
        <source>It gains a stolen fire, cold or poison resistance.</source>
        <translation>Er erhält eine gestohlene Feuer-, Kälte- oder Giftresistenz.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Diebstahl</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>A hero in its form divides at will in a pool.</source>
        <translation>Ein Held in seiner Form kann sich in einem Teich nach Belieben teilen.</translation>
    </message>
    <message>
        <source>Lethe water divides it. The galltrit is in the code, but not in the game.</source>
        <translation>Lethe-Wasser teilt ihn. Die Art galltrit steht im Code, kommt aber im Spiel nicht vor.</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <translation>Amnesie</translation>
    </message>
    <message>
        <source>Amnesia untames and divides it.</source>
        <translation>Amnesie macht ihn wild und teilt ihn.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gaben</translation>
    </message>
    <message>
        <source>A chaotic hero of level 3 or below can get tame ones for a sacrifice. Clown, in the Lawful Quest, is a hostile one.</source>
        <translation>Ein chaotischer Held bis Stufe 3 kann für ein Opfer zahme bekommen. Clown in der Lawful Quest ist ein feindlicher Gremlin.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>A muddy swamp divides it.</source>
        <translation>Ein schlammiger Sumpf teilt ihn.</translation>
    </message>
    <message>
        <source>A potion of starlight divides it.</source>
        <translation>Ein Sternenlichttrank teilt ihn.</translation>
    </message>
    <message>
        <source>Puddles divide it.</source>
        <translation>Pfützen teilen ihn.</translation>
    </message>
</context>
<context>
    <name>GremlinFields</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>Gremlins</translation>
    </message>
    <message>
        <source>Fountains</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Each holds one gremlin that is not in a pool, and dries up after one division in three.</source>
        <translation>Jeder fasst einen Gremlin, der nicht im Teich ist, und versiegt bei einer von drei Teilungen.</translation>
    </message>
    <message>
        <source>Prey level</source>
        <translation>Beutestufe</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Attitude</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>The species is extinct</source>
        <translation>Die Art ist ausgestorben</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>Hero&apos;s Luck</source>
        <translation>Glück des Helden</translation>
    </message>
    <message>
        <source>Asleep or blind</source>
        <translation>Schlafend oder blind</translation>
    </message>
    <message>
        <source>It hits</source>
        <translation>Es trifft</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>Übrige TP</translation>
    </message>
    <message>
        <source>Less than its full HP, if it is wounded.</source>
        <translation>Weniger als die vollen TP, wenn es verletzt ist.</translation>
    </message>
    <message>
        <source>The game has made so many of them that it makes no more.</source>
        <translation>Das Spiel hat so viele davon erzeugt, dass es keine mehr erzeugt.</translation>
    </message>
    <message>
        <source>To make another species divide, tick “divides in water” among its traits.</source>
        <translation>Damit sich eine andere Art teilt, haken Sie unter ihren Merkmalen „teilt sich im Wasser“ an.</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>Anfangs-TP</translation>
    </message>
    <message>
        <source>The full hit points of each of the first gremlins.</source>
        <translation>Die vollen Trefferpunkte jedes der ersten Gremlins.</translation>
    </message>
    <message>
        <source>In water, %</source>
        <translation>Im Wasser, %</translation>
    </message>
    <message>
        <source>The share of its turns that each gremlin spends in a pool.</source>
        <translation>Der Anteil der Züge, die jeder Gremlin im Teich verbringt.</translation>
    </message>
    <message>
        <source>For how long the colony is followed.</source>
        <translation>Wie lange die Kolonie verfolgt wird.</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Hunting, %</source>
        <translation>Jagd, %</translation>
    </message>
    <message>
        <source>The chance in each turn that a gremlin kills another monster, and gains HP by it.</source>
        <translation>Die Chance in jedem Zug, dass ein Gremlin ein anderes Monster tötet und dadurch TP gewinnt.</translation>
    </message>
    <message>
        <source>The uses left in the wand that is broken. Each makes its flash stronger.</source>
        <translation>Die übrigen Ladungen des zerbrochenen Zauberstabs. Jede verstärkt den Blitz.</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>Volle TP</translation>
    </message>
    <message>
        <source>It is the hero in this form</source>
        <translation>Es ist der verwandelte Held</translation>
    </message>
    <message>
        <source>Magic can turn the player&apos;s own hero into a gremlin.</source>
        <translation>Magie kann den Helden des Spielers in einen Gremlin verwandeln.</translation>
    </message>
    <message>
        <source>Hour of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Its magic is cancelled</source>
        <translation>Er ist entzaubert</translation>
    </message>
    <message>
        <source>A wand of cancellation takes a monster&apos;s special attacks away.</source>
        <translation>Ein Stab der Entzauberung nimmt einem Monster seine besonderen Angriffe.</translation>
    </message>
    <message>
        <source>Power %1</source>
        <translation>Kraft %1</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>This scenario was saved with another game for its gremlins.</source>
        <translation>Dieses Szenario wurde mit einem anderen Spiel für seine Gremlins gespeichert.</translation>
    </message>
    <message>
        <source>How fast lost HP come back, in times the game&apos;s own speed. In NetHack that is one every 20 turns.</source>
        <translation>Wie schnell verlorene TP zurückkommen, als Vielfaches des Tempos im Spiel. In NetHack ist das einer alle 20 Züge.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The squares from the camera. At 1 it is adjacent.</source>
        <translation>Die Felder bis zur Kamera. Bei 1 steht er daneben.</translation>
    </message>
</context>
<context>
    <name>GremlinPanel</name>
    <message>
        <source>New colony</source>
        <translation>Neue Kolonie</translation>
    </message>
    <message>
        <source>The colony</source>
        <translation>Die Kolonie</translation>
    </message>
    <message>
        <source>The same start, with fresh luck.</source>
        <translation>Derselbe Start, neu gewürfelt.</translation>
    </message>
    <message>
        <source>There is no map. In a turn each gremlin heals, may kill, then may divide; a clone first moves on the next turn. Prey never runs out or fights back, and clones inherit their parent&apos;s attitude.</source>
        <translation>Es gibt keine Karte. In einem Zug heilt jeder Gremlin, kann töten und sich dann teilen; ein Klon zieht erst im nächsten Zug. Die Beute geht nie aus und wehrt sich nicht, und Klone erben die Haltung ihres Elternteils.</translation>
    </message>
    <message>
        <source>The first gremlins</source>
        <translation>Die ersten Gremlins</translation>
    </message>
    <message>
        <source>Fountains, healing and prey</source>
        <translation>Brunnen, Heilung und Beute</translation>
    </message>
    <message>
        <source>What is assumed</source>
        <translation>Was angenommen wird</translation>
    </message>
    <message>
        <source>What happens to it</source>
        <translation>Was ihm geschieht</translation>
    </message>
    <message>
        <source>Whom the gremlin hits</source>
        <translation>Wen der Gremlin trifft</translation>
    </message>
    <message>
        <source>The victim&apos;s powers</source>
        <translation>Das Opfer hat</translation>
    </message>
    <message>
        <source>Another species</source>
        <translation>Eine andere Art</translation>
    </message>
    <message>
        <source>There is no map: under conflict a gremlin attacks any other, and grows by each kill. The harvest takes no time and never fails, and the hero is never hurt. An altar is at hand, and after each harvest the hero offers every corpse that is at most 50 turns old.</source>
        <translation>Es gibt keine Karte: Unter Zwietracht greift ein Gremlin irgendeinen anderen an und wächst mit jedem Sieg. Die Ernte kostet keine Zeit und gelingt immer, und der Held wird nie verletzt. Ein Altar ist zur Hand, und nach jeder Ernte opfert der Held jede Leiche, die höchstens 50 Züge alt ist.</translation>
    </message>
    <message>
        <source>The farm</source>
        <translation>Die Farm</translation>
    </message>
    <message>
        <source>New farm</source>
        <translation>Neue Farm</translation>
    </message>
    <message>
        <source>Gremlins that kill each other under conflict gain HP, and so can divide again. Each round ends with some conflict, and then a harvest.</source>
        <translation>Gremlins, die einander unter Zwietracht töten, gewinnen TP und können sich wieder teilen. Jede Runde endet mit etwas Zwietracht und dann einer Ernte.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Zwietracht</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Ernte</translation>
    </message>
</context>
<context>
    <name>GremlinText</name>
    <message>
        <source>hostile</source>
        <translation>feindlich</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>friedlich</translation>
    </message>
    <message>
        <source>tame</source>
        <translation>zahm</translation>
    </message>
    <message>
        <source>fire resistance</source>
        <translation>Feuerresistenz</translation>
    </message>
    <message>
        <source>teleportitis</source>
        <translation>Teleportitis</translation>
    </message>
    <message>
        <source>poison resistance</source>
        <translation>Giftresistenz</translation>
    </message>
    <message>
        <source>telepathy</source>
        <translation>Telepathie</translation>
    </message>
    <message>
        <source>cold resistance</source>
        <translation>Kälteresistenz</translation>
    </message>
    <message>
        <source>invisibility</source>
        <translation>Unsichtbarkeit</translation>
    </message>
    <message>
        <source>see invisible</source>
        <translation>Unsichtbares sehen</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Schnelligkeit</translation>
    </message>
    <message>
        <source>stealth</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>aggravate monster</source>
        <translation>Monster reizen</translation>
    </message>
    <message>
        <source>sleep resistance</source>
        <translation>Schlafresistenz</translation>
    </message>
    <message>
        <source>disintegration resistance</source>
        <translation>Auflösungsresistenz</translation>
    </message>
    <message>
        <source>shock resistance</source>
        <translation>Schockresistenz</translation>
    </message>
    <message>
        <source>Wand, scroll or spell of light</source>
        <translation>Licht per Stab, Schriftrolle oder Zauber</translation>
    </message>
    <message>
        <source>Broken wand of light</source>
        <translation>Zerbrochener Lichtstab</translation>
    </message>
    <message>
        <source>Camera flash</source>
        <translation>Kamerablitz</translation>
    </message>
    <message>
        <source>A move within a pool</source>
        <translation>Ein Zug innerhalb eines Teichs</translation>
    </message>
    <message>
        <source>A move in a pool</source>
        <translation>Ein Zug im Teich</translation>
    </message>
    <message>
        <source>A move on a fountain</source>
        <translation>Ein Zug auf einem Brunnen</translation>
    </message>
    <message>
        <source>Hit by thrown water</source>
        <translation>Von geworfenem Wasser getroffen</translation>
    </message>
    <message>
        <source>Vapor of water</source>
        <translation>Wasserdampf</translation>
    </message>
    <message>
        <source>A move in a puddle or sewage</source>
        <translation>Ein Zug in Pfütze oder Abwasser</translation>
    </message>
    <message>
        <source>A move in Lethe water</source>
        <translation>Ein Zug in Lethe-Wasser</translation>
    </message>
    <message>
        <source>Hit by thrown amnesia</source>
        <translation>Von Amnesietrank getroffen</translation>
    </message>
    <message>
        <source>Vapor of amnesia</source>
        <translation>Amnesiedampf</translation>
    </message>
    <message>
        <source>Entering a pool</source>
        <translation>Betreten eines Teichs</translation>
    </message>
    <message>
        <source>Sitting in a pool or on a fountain</source>
        <translation>Sitzen im Teich oder auf einem Brunnen</translation>
    </message>
    <message>
        <source>Chatting with it</source>
        <translation>Mit ihm plaudern</translation>
    </message>
    <message>
        <source>Eating its corpse</source>
        <translation>Seine Leiche essen</translation>
    </message>
    <message>
        <source>turns it to dust</source>
        <translation>lässt ihn zu Staub zerfallen</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>%1d%2</source>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>%1 damage, at most %2</source>
        <translation>%1 Schaden, höchstens %2</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message>
        <source>With 1 HP it cannot divide.</source>
        <translation>Mit 1 TP kann er sich nicht teilen.</translation>
    </message>
    <message>
        <source>Its species is extinct, so it cannot divide.</source>
        <translation>Seine Art ist ausgestorben, daher kann er sich nicht teilen.</translation>
    </message>
    <message>
        <source>d%1 damage</source>
        <translation>d%1 Schaden</translation>
    </message>
    <message>
        <source>%1 damage, then d%2</source>
        <translation>%1 Schaden, dann d%2</translation>
    </message>
    <message>
        <source>One blow with Sunsword</source>
        <translation>Ein Hieb mit Sunsword</translation>
    </message>
    <message>
        <source>A rust trap&apos;s gush of water</source>
        <translation>Wasserschwall einer Rostfalle</translation>
    </message>
    <message>
        <source>Dividing at will on a fountain</source>
        <translation>Gewollte Teilung am Brunnen</translation>
    </message>
    <message>
        <source>Dividing at will in a pool</source>
        <translation>Gewollte Teilung im Teich</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 von %2 TP</translation>
    </message>
    <message>
        <source>This species does not divide in water.</source>
        <translation>Diese Art teilt sich im Wasser nicht.</translation>
    </message>
    <message>
        <source>acid resistance</source>
        <translation>Säureresistenz</translation>
    </message>
    <message>
        <source>A move in a muddy swamp</source>
        <translation>Ein Zug in schlammigem Sumpf</translation>
    </message>
    <message>
        <source>Hit by thrown starlight</source>
        <translation>Von Sternenlicht getroffen</translation>
    </message>
    <message>
        <source>A move in lava or on a forge</source>
        <translation>Ein Zug in Lava oder auf einer Esse</translation>
    </message>
    <message>
        <source>This species divides in lava or on a forge, and never in water. For its colony, read lava for water.</source>
        <translation>Diese Art teilt sich in Lava oder auf einer Esse, nie im Wasser. Lesen Sie bei ihrer Kolonie Lava statt Wasser.</translation>
    </message>
    <message>
        <source>the flash reaches %1 to %2 squares, and rolls a die with two sides for each square left beyond it, but no more sides than it has HP</source>
        <translation>der Blitz reicht %1 bis %2 Felder weit und wirft einen Würfel mit zwei Seiten je verbleibendem Feld, doch mit nicht mehr Seiten, als er TP hat</translation>
    </message>
    <message>
        <source>This variant has no gremlin, so this one is from the game that it is based on.</source>
        <translation>Diese Variante hat keinen Gremlin, daher stammt dieser aus dem Spiel, auf dem sie beruht.</translation>
    </message>
</context>
<context>
    <name>GrowthExhibits</name>
    <message>
        <source>Pin or unpin a species</source>
        <translation>Eine Art anheften oder lösen</translation>
    </message>
    <message>
        <source>Pin a Species…</source>
        <translation>Art anheften…</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>What the caps are compared with</source>
        <translation>Womit die Maxima verglichen werden</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Growth map</source>
        <translation>Wachstumskarte</translation>
    </message>
    <message>
        <source>All families as cards</source>
        <translation>Alle Familien als Steckbriefe</translation>
    </message>
    <message>
        <source>This family as cards</source>
        <translation>Diese Familie als Steckbriefe</translation>
    </message>
    <message>
        <source>HP needed for each level</source>
        <translation>Nötige TP je Stufe</translation>
    </message>
    <message>
        <source>Level caps</source>
        <translation>Maximale Stufen</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Zahlenstrahl</translation>
    </message>
    <message>
        <source>Rolls, face by face</source>
        <translation>Würfe nach Augenzahl</translation>
    </message>
    <message>
        <source>What it may be now</source>
        <translation>Was es jetzt sein kann</translation>
    </message>
</context>
<context>
    <name>GrowthPairs</name>
    <message>
        <source>The table of growth pairs is never closed.</source>
        <translation>Die Tabelle der Wachstumspaare wird nie geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a pair such as { PM_KITTEN, PM_HOUSECAT }.</source>
        <translation>„%1“ ist kein Paar wie { PM_KITTEN, PM_HOUSECAT }.</translation>
    </message>
    <message>
        <source>The monster table has no %1, so this pair is left out.</source>
        <translation>Die Monstertabelle hat kein %1, daher wird dieses Paar ausgelassen.</translation>
    </message>
    <message>
        <source>This pair comes after NON_PM, which ends the table.</source>
        <translation>Dieses Paar steht nach NON_PM, womit die Tabelle endet.</translation>
    </message>
</context>
<context>
    <name>HelpWindows</name>
    <message>
        <source>About Grownups</source>
        <translation>Über Grownups</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>The next or the previous control</source>
        <translation>Nächstes oder vorheriges Bedienelement</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move between cards, or gremlins</source>
        <translation>Zwischen Karten oder Gremlins wechseln</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Zoom in, out, to actual size, to fit</source>
        <translation>Vergrößern, verkleinern, Originalgröße, einpassen</translation>
    </message>
    <message>
        <source>Enter, Backspace</source>
        <translation>Eingabe, Rücktaste</translation>
    </message>
    <message>
        <source>Open a branch of the tree, and go back</source>
        <translation>Zweig des Baums öffnen und zurückgehen</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Page Down, Right, Space</source>
        <translation>Bild ab, Rechts, Leertaste</translation>
    </message>
    <message>
        <source>Page Up, Left</source>
        <translation>Bild auf, Links</translation>
    </message>
    <message>
        <source>The previous slide</source>
        <translation>Vorherige Folie</translation>
    </message>
    <message>
        <source>Enter a real die&apos;s result</source>
        <translation>Ergebnis eines echten Würfels eingeben</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Bildschirm abdunkeln</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Read as Tables</source>
        <translation>Als Tabellen lesen</translation>
    </message>
    <message>
        <source>The page is not worked out yet.</source>
        <translation>Die Seite ist noch nicht berechnet.</translation>
    </message>
    <message>
        <source>This view has no picture.</source>
        <translation>Diese Ansicht hat kein Bild.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Choose a family</source>
        <translation>Eine Familie wählen</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Choose a form</source>
        <translation>Eine Form wählen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Show a monster of that form</source>
        <translation>Ein Monster dieser Form zeigen</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Umschalt+Links, Umschalt+Rechts</translation>
    </message>
    <message>
        <source>Change its base level</source>
        <translation>Ihre Grundstufe ändern</translation>
    </message>
    <message>
        <source>Ctrl+Left, Ctrl+Right</source>
        <translation>Strg+Links, Strg+Rechts</translation>
    </message>
    <message>
        <source>Move your monster along its line</source>
        <translation>Ihr Monster auf seiner Linie verschieben</translation>
    </message>
    <message>
        <source>Cards and tree</source>
        <translation>Steckbriefe und Baum</translation>
    </message>
    <message>
        <source>Pan the cards</source>
        <translation>Die Steckbriefe verschieben</translation>
    </message>
    <message>
        <source>Your slides</source>
        <translation>Ihre Folien</translation>
    </message>
    <message>
        <source>Ctrl+Up, Ctrl+Down</source>
        <translation>Strg+Hoch, Strg+Runter</translation>
    </message>
    <message>
        <source>Move the slide</source>
        <translation>Folie verschieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Folie löschen</translation>
    </message>
    <message>
        <source>The next roll, the answer, or the next slide</source>
        <translation>Nächster Wurf, Antwort oder nächste Folie</translation>
    </message>
    <message>
        <source>Roll, run or step once</source>
        <translation>Ein Wurf, Lauf oder Schritt</translation>
    </message>
    <message>
        <source>Reset the slide, with new luck</source>
        <translation>Folie zurücksetzen, mit neuem Zufall</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>Text größer oder kleiner</translation>
    </message>
    <message>
        <source>With two screens: swap them</source>
        <translation>Bei zwei Bildschirmen: tauschen</translation>
    </message>
    <message>
        <source>With one screen: show your notes to everyone</source>
        <translation>Bei einem Bildschirm: Ihre Notizen allen zeigen</translation>
    </message>
    <message>
        <source>This page has no chart or table.</source>
        <translation>Diese Seite hat weder Diagramm noch Tabelle.</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Strg+D</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Folie duplizieren</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;How NetHack&apos;s monsters grow up.&lt;/p&gt;&lt;p&gt;The games are the work of the NetHack DevTeam and of the authors of its variants. This is not an official NetHack product.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;Wie die Monster von NetHack heranwachsen.&lt;/p&gt;&lt;p&gt;Die Spiele sind das Werk des NetHack DevTeam und der Autoren seiner Varianten. Dies ist kein offizielles NetHack-Produkt.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder neuer.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>A new species needs a base_level, so this one is left out.</source>
        <translation>Eine neue Art braucht ein base_level, daher wird diese ausgelassen.</translation>
    </message>
    <message>
        <source>base_level: %1 The species is left out.</source>
        <translation>base_level: %1 Die Art wird ausgelassen.</translation>
    </message>
    <message>
        <source>The row needs a name, of at most 200 characters.</source>
        <translation>Die Zeile braucht einen Namen mit höchstens 200 Zeichen.</translation>
    </message>
    <message>
        <source>Line %1 has this name already.</source>
        <translation>Zeile %1 hat diesen Namen schon.</translation>
    </message>
    <message>
        <source>%1: a game holds at most %2 added species.</source>
        <translation>%1: Ein Spiel fasst höchstens %2 hinzugefügte Arten.</translation>
    </message>
    <message>
        <source>fixed_hp: only a golem has one, so it is left out.</source>
        <translation>fixed_hp: Das hat nur ein Golem, daher wird es ausgelassen.</translation>
    </message>
    <message>
        <source>%1: new words, which are kept but which no rule reads: %2.</source>
        <translation>%1: neue Wörter, die erhalten bleiben, die aber keine Regel liest: %2.</translation>
    </message>
    <message>
        <source>%1: unknown, and left out: %2.</source>
        <translation>%1: unbekannt und ausgelassen: %2.</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>Unknown, and read as &quot;exotic&quot;: %1.</source>
        <translation>Unbekannt und als „exotic“ gelesen: %1.</translation>
    </message>
    <message>
        <source>No rule reads these, so they are left out: %1.</source>
        <translation>Keine Regel liest diese, daher werden sie ausgelassen: %1.</translation>
    </message>
    <message>
        <source>In %1 this is the species %2, and so is line %3. Is the table for another game?</source>
        <translation>In %1 ist das die Art %2, und Zeile %3 ebenso. Ist die Tabelle für ein anderes Spiel?</translation>
    </message>
</context>
<context>
    <name>KeepersPlot</name>
    <message>
        <source>The chance of a form to keep</source>
        <translation>Die Chance auf eine gute Form</translation>
    </message>
    <message>
        <source>Tries or clones</source>
        <translation>Versuche oder Klone</translation>
    </message>
    <message>
        <source>Tick the forms that you would keep.</source>
        <translation>Haken Sie die Formen an, die Sie behalten würden.</translation>
    </message>
    <message>
        <source>one monster, tried again and again</source>
        <translation>ein Monster, immer wieder versucht</translation>
    </message>
    <message>
        <source>so many clones, once each</source>
        <translation>so viele Klone, je einmal</translation>
    </message>
    <message>
        <source>the one monster dies</source>
        <translation>das eine Monster stirbt</translation>
    </message>
    <message>
        <source>One monster</source>
        <translation>Ein Monster</translation>
    </message>
    <message>
        <source>It dies</source>
        <translation>Es stirbt</translation>
    </message>
    <message>
        <source>Among the clones</source>
        <translation>Unter den Klonen</translation>
    </message>
</context>
<context>
    <name>KillsPlots</name>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Exactly: %1
At most: %2
At least: %3</source>
        <translation>Genau: %1
Höchstens: %2
Mindestens: %3</translation>
    </message>
    <message>
        <source>Kills in all</source>
        <translation>Siege insgesamt</translation>
    </message>
    <message>
        <source>No plan ever finishes.</source>
        <translation>Kein Plan kommt je ans Ziel.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Share of runs</source>
        <translation>Anteil der Läufe</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>Kills that it has left</source>
        <translation>Siege, die ihm bleiben</translation>
    </message>
    <message>
        <source>Kills needed to become %1</source>
        <translation>Nötige Siege bis zum Ziel: %1</translation>
    </message>
    <message>
        <source>Kills needed to reach %1</source>
        <translation>Nötige Siege bis zum Ziel: %1</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>chance that it takes exactly this many</source>
        <translation>Chance, dass es genau so viele braucht</translation>
    </message>
    <message>
        <source>chance that it takes this many or fewer</source>
        <translation>Chance, dass es höchstens so viele braucht</translation>
    </message>
    <message>
        <source>chance that it takes this many or more</source>
        <translation>Chance, dass es mindestens so viele braucht</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>im Mittel %1</translation>
    </message>
    <message>
        <source>Simulated runs and the exact chances</source>
        <translation>Simulation und exakte Chancen</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Exakte Chance</translation>
    </message>
    <message>
        <source>Simulated: %1
Exact: %2</source>
        <translation>Simuliert: %1
Exakt: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Simulated runs: %Ln</source>
        <translation>
            <numerusform>Simulierte Läufe: %Ln</numerusform>
            <numerusform>Simulierte Läufe: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows how NetHack&apos;s monsters grow up.</source>
        <translation>Zeigt, wie die Monster von NetHack heranwachsen.</translation>
    </message>
    <message>
        <source>The game: %1.</source>
        <translation>Das Spiel: %1.</translation>
    </message>
    <message>
        <source>The species to show.</source>
        <translation>Die anzuzeigende Art.</translation>
    </message>
    <message>
        <source>The monster of a stethoscope&apos;s line.</source>
        <translation>Das Monster aus einer Stethoskop-Zeile.</translation>
    </message>
    <message>
        <source>The page to show: %1.</source>
        <translation>Die anzuzeigende Seite: %1.</translation>
    </message>
    <message>
        <source>The theme: %1.</source>
        <translation>Das Design: %1.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>Die Sprache: %1.</translation>
    </message>
    <message>
        <source>Present the file&apos;s slides, or the view, on the whole screen.</source>
        <translation>Die Folien der Datei oder die Ansicht im Vollbild präsentieren.</translation>
    </message>
    <message>
        <source>Write the page as PNG, SVG or PDF, and exit. Needs no display.</source>
        <translation>Die Seite als PNG, SVG oder PDF schreiben und beenden. Braucht keinen Bildschirm.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See --help.</source>
        <translation>Unerwartetes Argument „%1“. Siehe --help.</translation>
    </message>
    <message>
        <source>Import species</source>
        <translation>Arten importieren</translation>
    </message>
    <message>
        <source>--status: the line does not say what &quot;%1&quot; is. Add --monster.</source>
        <translation>--status: Die Zeile sagt nicht, was „%1“ ist. Ergänzen Sie --monster.</translation>
    </message>
    <message>
        <source>There is no display. --export and grownups-cli need none.</source>
        <translation>Es gibt keinen Bildschirm. --export und grownups-cli brauchen keinen.</translation>
    </message>
    <message>
        <source>still working out the page (%1%). Ctrl+C stops it.</source>
        <translation>die Seite wird noch berechnet (%1 %). Strg+C bricht ab.</translation>
    </message>
    <message>
        <source>A scenario or variant to open.</source>
        <translation>Ein Szenario oder eine Variante zum Öffnen.</translation>
    </message>
    <message>
        <source>A saved variant, in place of --game.</source>
        <translation>Eine gespeicherte Variante, anstelle von --game.</translation>
    </message>
    <message>
        <source>Open a built-in lesson. &quot;list&quot; prints their keys.</source>
        <translation>Eine mitgelieferte Lektion öffnen. „list“ gibt ihre Schlüssel aus.</translation>
    </message>
    <message>
        <source>With --export: page, chart1, chart2, or an exhibit such as map, graph, family or tree. For a lesson, as PDF: slides, handout, answers or worksheets.</source>
        <translation>Mit --export: page, chart1, chart2 oder eine Darstellung wie map, graph, family oder tree. Für eine Lektion, als PDF: slides, handout, answers oder worksheets.</translation>
    </message>
    <message>
        <source>With --part worksheets: how many, 1 to 200. Default: 30.</source>
        <translation>Mit --part worksheets: wie viele, 1 bis 200. Standard: 30.</translation>
    </message>
    <message>
        <source>For a lesson&apos;s PDF: a4 (the default) or letter.</source>
        <translation>Für das PDF einer Lektion: a4 (Standard) oder letter.</translation>
    </message>
    <message>
        <source>Give a file or --lesson, not both.</source>
        <translation>Geben Sie eine Datei oder --lesson an, nicht beides.</translation>
    </message>
    <message>
        <source>--copies and --paper are for the --export of a lesson&apos;s papers.</source>
        <translation>--copies und --paper gelten für den --export der Unterlagen einer Lektion.</translation>
    </message>
    <message>
        <source>--export: a lesson&apos;s papers need a name that ends in .pdf.</source>
        <translation>--export: Die Unterlagen einer Lektion brauchen einen Namen, der auf .pdf endet.</translation>
    </message>
    <message>
        <source>--copies is for --part worksheets.</source>
        <translation>--copies gilt für --part worksheets.</translation>
    </message>
</context>
<context>
    <name>LessonEdits</name>
    <message>
        <source>Add slide</source>
        <translation>Folie hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>Folie duplizieren</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>Folie löschen</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>Folie verschieben</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>Folie bearbeiten</translation>
    </message>
    <message>
        <source>Edit lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One kill is a die roll</source>
        <extracomment>01-one-kill, title</extracomment>
        <translation>Ein Sieg ist ein Würfelwurf</translation>
    </message>
    <message>
        <source>From little dog to large dog</source>
        <translation>Vom kleinen zum großen Hund</translation>
    </message>
    <message>
        <source>How long will it take?</source>
        <translation>Wie lange dauert es?</translation>
    </message>
    <message>
        <source>Growth as a Markov chain</source>
        <translation>Wachstum als Markow-Kette</translation>
    </message>
    <message>
        <source>Gremlins: branching, and why it stops</source>
        <translation>Gremlins: Verzweigung, und warum sie endet</translation>
    </message>
    <message>
        <source>A staircase</source>
        <translation>Eine Treppe</translation>
    </message>
    <message>
        <source>Best luck, worst luck</source>
        <translation>Größtes Glück, größtes Pech</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>The law of large numbers</source>
        <translation>Das Gesetz der großen Zahlen</translation>
    </message>
    <message>
        <source>States and arrows</source>
        <translation>Zustände und Pfeile</translation>
    </message>
    <message>
        <source>No memory</source>
        <translation>Kein Gedächtnis</translation>
    </message>
    <message>
        <source>This is the Markov property. The dice owe the unlucky dog nothing.</source>
        <translation>Das ist die Markow-Eigenschaft. Die Würfel schulden dem Hund mit Pech nichts.</translation>
    </message>
    <message>
        <source>An absorbing state</source>
        <translation>Ein absorbierender Zustand</translation>
    </message>
    <message>
        <source>Just add water</source>
        <translation>Einfach Wasser dazu</translation>
    </message>
    <message>
        <source>An S-shaped curve</source>
        <translation>Eine S-förmige Kurve</translation>
    </message>
    <message>
        <source>Feed them</source>
        <translation>Fütterung</translation>
    </message>
    <message>
        <source>Find a chance by counting the sides of a die, and test it by rolling.</source>
        <translation>Eine Chance durch Zählen der Würfelseiten finden und durch Würfeln prüfen.</translation>
    </message>
    <message>
        <source>Our aim: to find a chance by counting the sides of a die, and to test it by rolling.</source>
        <translation>Unser Ziel: eine Chance durch Zählen der Würfelseiten finden und durch Würfeln prüfen.</translation>
    </message>
    <message>
        <source>No one needs to know the game. If you can, give each pair of pupils an ordinary die.</source>
        <translation>Niemand muss das Spiel kennen. Geben Sie möglichst jedem Paar einen normalen Würfel.</translation>
    </message>
    <message>
        <source>The rules of the game</source>
        <translation>Die Spielregeln</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog fights monsters. Its hit points (HP) say how tough it is, and its level says how far it has grown.
- Each monster that it beats is a kill. A kill rolls one fair die, and the roll is added to its HP.
- When its HP pass a certain number, the threshold, it gains one level. It stops 1 HP past the threshold, and the rest of the roll is lost.</source>
        <translation>- Im Spiel NetHack kämpft dein Hund gegen Monster. Seine Trefferpunkte (TP) sagen, wie viel er aushält, seine Stufe, wie weit er gewachsen ist.
- Für jeden Sieg über ein Monster wirft er einen fairen Würfel. Der Wurf kommt zu seinen TP dazu.
- Kommen die TP über eine bestimmte Zahl, die Schwelle, steigt er eine Stufe auf. Er stoppt 1 TP über der Schwelle, der Rest des Wurfs verfällt.</translation>
    </message>
    <message>
        <source>In the game a stronger opponent means a die with more sides. Here a slider sets the sides.</source>
        <translation>Im Spiel bringt ein stärkerer Gegner einen Würfel mit mehr Seiten. Hier stellt ein Regler die Seiten ein.</translation>
    </message>
    <message>
        <source>Each side of the die is a hop</source>
        <translation>Jede Würfelseite ist ein Sprung</translation>
    </message>
    <message>
        <source>Roll three times. Or let a pupil throw a real die, and press its number. A cross marks HP that a high roll would lose at the wall.</source>
        <translation>Würfeln Sie dreimal. Oder lassen Sie ein Kind echt würfeln und drücken Sie die Zahl. Ein Kreuz zeigt TP, die ein hoher Wurf an der Wand verliert.</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP and has to pass {threshold_hp}. The die has {sides} sides.</source>
        <translation>Der Hund hat {max_hp} TP und muss über {threshold_hp} kommen. Der Würfel hat {sides} Seiten.</translation>
    </message>
    <message>
        <source>{good_sides} of the {sides} sides {good_sides: takes|take} it past {threshold_hp}, so the chance is {level_chance}.</source>
        <translation>{good_sides} der {sides} Seiten {good_sides: bringt|bringen} ihn über {threshold_hp}, also ist die Chance {level_chance}.</translation>
    </message>
    <message>
        <source>Collect guesses, then try it: each try starts from the same HP. Reaching the threshold is not enough. It has to be passed.</source>
        <translation>Sammeln Sie Tipps und probieren Sie es aus: Jeder Versuch beginnt mit denselben TP. Die Schwelle zu erreichen genügt nicht. Sie muss überschritten werden.</translation>
    </message>
    <message>
        <source>Are our own dice fair?</source>
        <translation>Sind unsere Würfel fair?</translation>
    </message>
    <message>
        <source>On a fair die with {sides} sides, each side is equally likely.
{if tries = 0}Roll your dice, and we will count what they show.{else}In {tries} {tries: roll|rolls} we expect each side {tries / sides} {tries / sides: time|times} on average.{end}</source>
        <translation>Bei einem fairen Würfel mit {sides} Seiten ist jede gleich wahrscheinlich.
{if tries = 0}Würfelt, und wir zählen die Ergebnisse.{else}Bei {tries} {tries: Wurf|Würfen} erwarten wir jede Seite im Mittel {tries / sides}-mal.{end}</translation>
    </message>
    <message>
        <source>Choose “Real dice”, and type the rolls or count hands. Uneven columns are usual with few rolls. Press ×10 many times to watch the shares even out.</source>
        <translation>Wählen Sie „Echte Würfel“ und tippen Sie die Würfe ein oder zählen Sie Meldungen. Bei wenigen Würfen sind ungleiche Säulen normal. Drücken Sie oft ×10: Die Anteile gleichen sich an.</translation>
    </message>
    <message>
        <source>Sixty dogs</source>
        <translation>Sechzig Hunde</translation>
    </message>
    <message>
        <source>60 dogs have {max_hp} HP and have to pass {threshold_hp}. Each rolls a die with {sides} sides. How many do you expect to gain a level?</source>
        <translation>60 Hunde mit {max_hp} TP müssen über {threshold_hp} kommen. Jeder würfelt mit {sides} Seiten. Wie viele steigen wohl eine Stufe auf?</translation>
    </message>
    <message>
        <source>{level_chance} of 60, which is {60 * level_chance}.{if tries &gt; 0} In {tries} {tries: try|tries}, {good_tries} did.{end}</source>
        <translation>{level_chance} von 60, also {60 * level_chance}.{if tries &gt; 0} Bei {tries} {tries: Versuch|Versuchen} klappte es {good_tries}-mal.{end}</translation>
    </message>
    <message>
        <source>The black marks in the tally show what is expected. Reset and try again: the count changes, and the expected number does not.</source>
        <translation>Die schwarzen Marken in der Zählung zeigen, was zu erwarten ist. Setzen Sie zurück und wiederholen Sie: Die Anzahl ändert sich, die erwartete Zahl nicht.</translation>
    </message>
    <message>
        <source>Can a big die make it certain?</source>
        <translation>Ist es mit großem Würfel sicher?</translation>
    </message>
    <message>
        <source>Add sides, and note the fractions. Then give the dog 16 HP.</source>
        <translation>Erhöhen Sie die Seitenzahl und notieren Sie die Brüche. Geben Sie dem Hund dann 16 TP.</translation>
    </message>
    <message>
        <source>What we found</source>
        <translation>Das haben wir herausgefunden</translation>
    </message>
    <message>
        <source>- A chance is the number of good sides, divided by the number of all sides.
- The chance times the number of tries is the count that we expect.
- A real count is seldom exactly that. With many tries, its share comes close to the chance.
- Something is certain only if every side is good.</source>
        <translation>- Eine Chance ist die Zahl der günstigen Seiten geteilt durch die Zahl aller Seiten.
- Chance mal Zahl der Versuche ergibt die erwartete Anzahl.
- Die echte Anzahl trifft sie selten genau. Bei vielen Versuchen liegt ihr Anteil nahe an der Chance.
- Sicher ist etwas nur, wenn jede Seite günstig ist.</translation>
    </message>
    <message>
        <source>The numbered worksheets ask the same three questions, with other figures for each pupil.</source>
        <translation>Die nummerierten Arbeitsblätter stellen dieselben drei Fragen, für jedes Kind mit anderen Zahlen.</translation>
    </message>
    <message>
        <source>Read a rule as a staircase, and work out where the stairs end.</source>
        <translation>Eine Regel als Treppe lesen und ausrechnen, wo die Treppe endet.</translation>
    </message>
    <message>
        <source>Our aim: to read a rule as a staircase, and to work out where the stairs end.</source>
        <translation>Unser Ziel: eine Regel als Treppe lesen und ausrechnen, wo die Treppe endet.</translation>
    </message>
    <message>
        <source>The class needs to multiply whole numbers, and to round down.</source>
        <translation>Die Klasse muss ganze Zahlen multiplizieren und abrunden können.</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog fights monsters. Its hit points (HP) say how tough it is, and its level says how far it has grown.
- Each monster that it beats is a kill. A kill rolls one fair die, and the roll is added to its HP.
- When its HP pass a certain number, the threshold, it gains one level. It stops 1 HP past the threshold, and the rest of the roll is lost.
- The threshold is {hp_per_level} times its level.</source>
        <translation>- Im Spiel NetHack kämpft dein Hund gegen Monster. Seine Trefferpunkte (TP) sagen, wie viel er aushält, seine Stufe, wie weit er gewachsen ist.
- Für jeden Sieg über ein Monster wirft er einen fairen Würfel. Der Wurf kommt zu seinen TP dazu.
- Kommen die TP über eine bestimmte Zahl, die Schwelle, steigt er eine Stufe auf. Er stoppt 1 TP über der Schwelle, der Rest des Wurfs verfällt.
- Die Schwelle ist {hp_per_level} mal seine Stufe.</translation>
    </message>
    <message>
        <source>Ask for the thresholds of levels 2, 3 and 4 before you go on.</source>
        <translation>Fragen Sie nach den Schwellen der Stufen 2, 3 und 4, bevor Sie weitermachen.</translation>
    </message>
    <message>
        <source>Each stair is the threshold of one level. On the way up, the little dog becomes a dog, and then a large dog.
Now: {species}, level {level}, {max_hp} HP.</source>
        <translation>Jeder Absatz ist die Schwelle einer Stufe. Der kleine Hund („little dog“) wird zum Hund („dog“), dann zum großen Hund („large dog“).
Jetzt: {species}, Stufe {level}, {max_hp} TP.</translation>
    </message>
    <message>
        <source>The orange path is our dog. It moves up with each roll, and one level to the right when it passes a stair.</source>
        <translation>Der orange Pfad ist unser Hund. Er steigt mit jedem Wurf und rückt eine Stufe nach rechts, wenn er über einen Absatz kommt.</translation>
    </message>
    <message>
        <source>The next stair</source>
        <translation>Der nächste Treppenabsatz</translation>
    </message>
    <message>
        <source>A dog is at level {level}. What is its threshold? With how many HP will it start the next level?</source>
        <translation>Ein Hund ist auf Stufe {level}. Wo liegt seine Schwelle? Mit wie vielen TP beginnt er die nächste Stufe?</translation>
    </message>
    <message>
        <source>{hp_per_level} × {level} = {threshold_hp}. It stops 1 past that, at {threshold_hp + 1} HP.</source>
        <translation>{hp_per_level} × {level} = {threshold_hp}. Er stoppt 1 darüber, bei {threshold_hp + 1} TP.</translation>
    </message>
    <message>
        <source>Every stair is the same amount higher than the last, so their corners lie on a straight line.</source>
        <translation>Jeder Absatz liegt gleich viel höher als der vorige, also liegen die Ecken auf einer Geraden.</translation>
    </message>
    <message>
        <source>Can one lucky kill give two levels?</source>
        <translation>Zwei Stufen mit einem Glückswurf?</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP at level {level}. It rolls the highest side, {sides}. Where does it stop, and how many HP are lost?</source>
        <translation>Der Hund hat {max_hp} TP auf Stufe {level}. Er würfelt die höchste Zahl, {sides}. Wo stoppt er, und wie viele TP verfallen?</translation>
    </message>
    <message>
        <source>{max_hp} + {sides} = {max_hp + sides}, but it stops at {threshold_hp + 1}, and {max_hp + sides - threshold_hp - 1} are lost. So a kill never gives two levels.</source>
        <translation>{max_hp} + {sides} = {max_hp + sides}, aber er stoppt bei {threshold_hp + 1}. Der Rest, {max_hp + sides - threshold_hp - 1}, verfällt. Ein Sieg bringt also nie zwei Stufen.</translation>
    </message>
    <message>
        <source>The crosses on the line are the HP that are lost.</source>
        <translation>Die Kreuze auf dem Zahlenstrahl sind die TP, die verfallen.</translation>
    </message>
    <message>
        <source>One more rule: the stairs end</source>
        <translation>Noch eine Regel: Die Treppe endet</translation>
    </message>
    <message>
        <source>- Every kind of monster has a base level. That is a number in the game&apos;s list of monsters.
- Kills raise its level to one and a half times the base level at most, rounded down. That highest level is its cap.
- A large dog has base level {base_level}, so its cap is {cap_level}.</source>
        <translation>- Jede Monsterart hat eine Grundstufe. Diese Zahl steht in der Monsterliste des Spiels.
- Siege heben die Stufe höchstens auf das Anderthalbfache der Grundstufe, abgerundet. Das ist ihr Maximum.
- Ein großer Hund hat die Grundstufe {base_level}, also das Maximum {cap_level}.</translation>
    </message>
    <message>
        <source>The game treats very small and very large base levels in other ways. This lesson keeps clear of them.</source>
        <translation>Sehr kleine und sehr große Grundstufen behandelt das Spiel anders. Diese Lektion lässt sie aus.</translation>
    </message>
    <message>
        <source>Where would the stairs end?</source>
        <translation>Wo würde die Treppe enden?</translation>
    </message>
    <message>
        <source>Suppose that a large dog had base level {base_level}. What would its cap be?</source>
        <translation>Angenommen, ein großer Hund („large dog“) hätte die Grundstufe {base_level}. Was wäre sein Maximum?</translation>
    </message>
    <message>
        <source>{base_level} × 1½ = {base_level * 1.5}{if base_level * 1.5 = cap_level}, which needs no rounding{else}, rounded down to {cap_level}{end}.</source>
        <translation>{base_level} × 1½ = {base_level * 1.5}{if base_level * 1.5 = cap_level}, ganz ohne Runden{else}, abgerundet {cap_level}{end}.</translation>
    </message>
    <message>
        <source>- A threshold is a fixed number times the level, so all stairs are equally high.
- A roll is cut off at the threshold, so a kill climbs one stair at most.
- The stairs end at one and a half times the base level, rounded down.</source>
        <translation>- Die Schwelle ist eine feste Zahl mal die Stufe, also sind alle Absätze gleich hoch.
- Ein Wurf wird an der Schwelle gekappt, also schafft ein Sieg höchstens einen Absatz.
- Die Treppe endet beim Anderthalbfachen der Grundstufe, abgerundet.</translation>
    </message>
    <message>
        <source>Ask which base levels give a cap of 15, and whether any gives a cap of 14.</source>
        <translation>Fragen Sie, welche Grundstufen das Maximum 15 ergeben und ob eine das Maximum 14 ergibt.</translation>
    </message>
    <message>
        <source>Meet a distribution, its average, and the law of large numbers.</source>
        <translation>Eine Verteilung, ihren Durchschnitt und das Gesetz der großen Zahlen kennenlernen.</translation>
    </message>
    <message>
        <source>Our aim: to say how long something takes, when chance decides it.</source>
        <translation>Unser Ziel: sagen, wie lange etwas dauert, wenn der Zufall entscheidet.</translation>
    </message>
    <message>
        <source>The class needs percentages and averages.</source>
        <translation>Die Klasse braucht Prozente und Durchschnitte.</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog has hit points (HP) and a level. Each monster that it beats is a kill.
- A kill rolls one fair die, and the roll is added to its HP.
- It starts at level 2. When its HP pass 16, it stops at 17 and has level 3. The rest of that roll is lost.
- When its HP pass 24, it has level 4. Then the little dog has grown up into a dog.</source>
        <translation>- Im Spiel NetHack hat dein Hund Trefferpunkte (TP) und eine Stufe. Er kämpft gegen Monster.
- Für jeden Sieg wirft er einen fairen Würfel. Der Wurf kommt zu seinen TP dazu.
- Er beginnt auf Stufe 2. Kommen seine TP über 16, stoppt er bei 17 und hat Stufe 3. Der Rest des Wurfs verfällt.
- Kommen seine TP über 24, hat er Stufe 4. Dann ist der kleine Hund („little dog“) zum Hund („dog“) herangewachsen.</translation>
    </message>
    <message>
        <source>Write 16, 17 and 24 on the board. The questions use them.</source>
        <translation>Schreiben Sie 16, 17 und 24 an die Tafel. Die Fragen brauchen sie.</translation>
    </message>
    <message>
        <source>The little dog has {max_hp} HP, and the die has {sides} sides. How few kills could make it grow up? How many might it need?</source>
        <translation>Der kleine Hund hat {max_hp} TP, der Würfel {sides} Seiten. Wie viele Siege braucht er zum Heranwachsen mindestens? Und höchstens?</translation>
    </message>
    <message>
        <source>At least {fewest}, with the highest rolls. At most {most}, with nothing but ones.</source>
        <translation>Mindestens {fewest}, mit den höchsten Würfen. Höchstens {most}, mit lauter Einsen.</translation>
    </message>
    <message>
        <source>Count in two parts: up to 17, and from there past 24. The chart then shows how likely each number in between is.</source>
        <translation>Zählen Sie in zwei Teilen: bis 17, und von dort über 24. Das Diagramm zeigt dann, wie wahrscheinlich jede Zahl dazwischen ist.</translation>
    </message>
    <message>
        <source>Check the first runs by hand: their dice are listed under the chart. Ask how many runs it takes until the columns fit the line.</source>
        <translation>Rechnen Sie die ersten Läufe nach: Ihre Würfe stehen unter dem Diagramm. Fragen Sie, wie viele Läufe nötig sind, bis die Säulen zur Linie passen.</translation>
    </message>
    <message>
        <source>One run cannot be foretold, but the average of many settles on {mean} kills.{if runs &gt; 0} After {runs} {runs: run|runs} it is {mean_of_runs}.{end}</source>
        <translation>Ein Lauf ist nicht vorhersagbar, aber der Durchschnitt vieler pendelt sich bei {mean} Siegen ein.{if runs &gt; 0} Nach {runs} {runs: Lauf|Läufen} liegt er bei {mean_of_runs}.{end}</translation>
    </message>
    <message>
        <source>Each mark on the axis is ten times the last. A hundred times the runs make the band a tenth as wide.</source>
        <translation>Jede Marke der Achse ist das Zehnfache der vorigen. Hundertmal so viele Läufe machen das Band ein Zehntel so breit.</translation>
    </message>
    <message>
        <source>The average is no promise</source>
        <translation>Der Durchschnitt ist kein Versprechen</translation>
    </message>
    <message>
        <source>With {sides} sides the average is {mean} kills. Read from the chart: how likely is it that {kills} kills are not enough?</source>
        <translation>Mit {sides} Seiten sind es im Mittel {mean} Siege. Lies ab: Wie wahrscheinlich ist es, dass {kills} Siege nicht reichen?</translation>
    </message>
    <message>
        <source>They are enough with chance {chance_by_then}. So it takes more with chance {chance_of_more}.</source>
        <translation>Sie reichen mit der Chance {chance_by_then}. Also braucht er mit der Chance {chance_of_more} mehr.</translation>
    </message>
    <message>
        <source>Each column adds up all the chances so far. Ask for the smallest number of kills that is enough 9 times in 10.</source>
        <translation>Jede Säule summiert alle Chancen bis dahin. Fragen Sie nach der kleinsten Zahl von Siegen, die in 9 von 10 Fällen reicht.</translation>
    </message>
    <message>
        <source>Twice the sides, half the wait?</source>
        <translation>Doppelte Seitenzahl, halbe Wartezeit?</translation>
    </message>
    <message>
        <source>With {sides} sides the average is {mean} kills. Do {2 * sides} sides halve that? Work out the average roll of each die.</source>
        <translation>Mit {sides} Seiten sind es im Mittel {mean} Siege. Halbieren {2 * sides} Seiten das? Berechne für beide Würfel den mittleren Wurf.</translation>
    </message>
    <message>
        <source>No, they need {mean_with_double_die}. The average roll goes from {sides / 2 + 0.5} to {sides + 0.5}, which is less than double. High rolls are also cut off more often.</source>
        <translation>Nein, es sind {mean_with_double_die}. Der mittlere Wurf steigt von {sides / 2 + 0.5} auf {sides + 0.5}, nicht ganz aufs Doppelte. Auch werden hohe Würfe öfter gekappt.</translation>
    </message>
    <message>
        <source>- When chance decides, the answer is a chance for each number: a distribution.
- One run tells us little. The average of many runs settles on the exact average.
- The average is no promise: a single run can take longer.</source>
        <translation>- Entscheidet der Zufall, ist die Antwort eine Chance für jede Zahl: eine Verteilung.
- Ein Lauf sagt wenig. Der Durchschnitt vieler Läufe pendelt sich beim exakten Durchschnitt ein.
- Der Durchschnitt ist kein Versprechen: Ein einzelner Lauf kann länger dauern.</translation>
    </message>
    <message>
        <source>Ask where else people quote an average wait, and what they leave out.</source>
        <translation>Fragen Sie, wo sonst mittlere Wartezeiten genannt werden und was dabei verschwiegen wird.</translation>
    </message>
    <message>
        <source>Walk a chain with a die, fill in its matrix, and follow its paths.</source>
        <translation>Mit einem Würfel durch eine Kette gehen, ihre Matrix ausfüllen und ihren Pfaden folgen.</translation>
    </message>
    <message>
        <source>Our aim: to describe a game of chance by its states, and by the chances of moving between them.</source>
        <translation>Unser Ziel: ein Zufallsspiel durch seine Zustände und die Chancen der Übergänge beschreiben.</translation>
    </message>
    <message>
        <source>The class needs to add and multiply fractions.</source>
        <translation>Die Klasse muss Brüche addieren und multiplizieren können.</translation>
    </message>
    <message>
        <source>- In the game NetHack, your dog has hit points (HP) and a level. Each monster that it beats is a kill.
- A kill rolls one fair die, and the roll is added to its HP.
- It starts at level 2. When its HP pass 16, it stops at 17 and has level 3. The rest of that roll is lost.
- A state is a level with a number of HP. Nothing else has any effect on the next roll.</source>
        <translation>- Im Spiel NetHack hat dein Hund Trefferpunkte (TP) und eine Stufe. Er kämpft gegen Monster.
- Für jeden Sieg wirft er einen fairen Würfel. Der Wurf kommt zu seinen TP dazu.
- Er beginnt auf Stufe 2. Kommen seine TP über 16, stoppt er bei 17 und hat Stufe 3. Der Rest des Wurfs verfällt.
- Ein Zustand ist eine Stufe mit einer Zahl von TP. Nichts sonst wirkt auf den nächsten Wurf.</translation>
    </message>
    <message>
        <source>Write 16 and 17 on the board. The questions use them.</source>
        <translation>Schreiben Sie 16 und 17 an die Tafel. Die Fragen brauchen sie.</translation>
    </message>
    <message>
        <source>Walk on with the die until the dog has its level. Near the end, several sides share one arrow. Reset starts a new walk.</source>
        <translation>Würfeln Sie weiter, bis der Hund seine Stufe hat. Gegen Ende teilen sich mehrere Seiten einen Pfeil. „Zurücksetzen“ beginnt einen neuen Weg.</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>Die Matrix</translation>
    </message>
    <message>
        <source>{moves}. The sum is 1, since some side always comes up.</source>
        <translation>{moves}. Die Summe ist 1, denn irgendeine Seite fällt immer.</translation>
    </message>
    <message>
        <source>Sides that are cut off share the cell for 17 HP.</source>
        <translation>Gekappte Würfe teilen sich das Feld für 17 TP.</translation>
    </message>
    <message>
        <source>Follow the paths</source>
        <translation>Den Pfaden folgen</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP, and the die has {sides} sides. How likely is it to have level 3 after at most {kills} kills?</source>
        <translation>Der Hund hat {max_hp} TP, der Würfel {sides} Seiten. Wie wahrscheinlich hat er nach höchstens {kills} Siegen Stufe 3?</translation>
    </message>
    <message>
        <source>Or list all the ways in which the dice can fall, and count the good ones.</source>
        <translation>Oder listen Sie alle möglichen Wurffolgen auf und zählen Sie die günstigen.</translation>
    </message>
    <message>
        <source>Two dogs have level {level} and {max_hp} HP. One got there by high rolls, the other by low ones. Which can expect level 3 sooner?</source>
        <translation>Zwei Hunde haben Stufe {level} und {max_hp} TP. Einer hatte hohe Würfe, der andere niedrige. Wer kann Stufe 3 früher erwarten?</translation>
    </message>
    <message>
        <source>Neither. Only the state matters, so both need {mean} kills on average.</source>
        <translation>Keiner. Nur der Zustand zählt, also brauchen beide im Mittel {mean} Siege.</translation>
    </message>
    <message>
        <source>We stop at level 3, so that state leads only to itself. From {max_hp} HP, the dog is there after {kills} {kills: kill|kills} with chance {chance_by_then}. Every kill adds at least 1 HP, so after {most} it is certain.</source>
        <translation>Bei Stufe 3 hören wir auf: Dieser Zustand führt nur zu sich selbst. Ab {max_hp} TP ist der Hund nach {kills} {kills: Sieg|Siegen} mit der Chance {chance_by_then} dort. Jeder Sieg bringt mindestens 1 TP, nach {most} ist es also sicher.</translation>
    </message>
    <message>
        <source>These chances stand in the last column of the matrix, multiplied by itself once for each further kill.</source>
        <translation>Diese Chancen stehen in der letzten Spalte der Matrix, wenn man sie für jeden weiteren Sieg einmal mit sich selbst multipliziert.</translation>
    </message>
    <message>
        <source>- A Markov chain is a set of states, with a chance for each move between them.
- Each row of its matrix adds up to 1.
- Multiply along a path, and add up the paths.
- What comes next depends on the state alone, and not on the way there.</source>
        <translation>- Eine Markow-Kette besteht aus Zuständen, mit einer Chance für jeden Übergang.
- Jede Zeile ihrer Matrix hat die Summe 1.
- Multipliziere entlang eines Pfads und addiere die Pfade.
- Was als Nächstes kommt, hängt nur vom Zustand ab, nicht vom Weg dorthin.</translation>
    </message>
    <message>
        <source>Ask for board games that are Markov chains, and for one that is not.</source>
        <translation>Fragen Sie nach Brettspielen, die Markow-Ketten sind, und nach einem, das keine ist.</translation>
    </message>
    <message>
        <source>See growth by a fixed factor, and the hidden quantity that ends it.</source>
        <translation>Wachstum mit festem Faktor sehen, und die verborgene Größe, die es beendet.</translation>
    </message>
    <message>
        <source>Our aim: to see how fast a dividing population grows, and to find out what stops it.</source>
        <translation>Unser Ziel: sehen, wie schnell eine Population durch Teilung wächst, und herausfinden, was sie stoppt.</translation>
    </message>
    <message>
        <source>The class needs fractions and powers.</source>
        <translation>Die Klasse braucht Brüche und Potenzen.</translation>
    </message>
    <message>
        <source>- In the game NetHack, a gremlin is a small monster. Its hit points (HP) say how tough it is.
- Time passes in turns. In each turn, each gremlin in a pool divides into two with chance {division_chance}.
- The two share its HP, as evenly as whole numbers allow.
- A gremlin with 1 HP cannot divide.</source>
        <translation>- Im Spiel NetHack ist ein Gremlin ein kleines Monster. Seine Trefferpunkte (TP) sagen, wie viel er aushält.
- Die Zeit vergeht in Zügen. In jedem Zug teilt sich jeder Gremlin im Teich mit der Chance {division_chance} in zwei.
- Die beiden teilen seine TP so gleich auf, wie es mit ganzen Zahlen geht.
- Mit 1 TP kann er sich nicht teilen.</translation>
    </message>
    <message>
        <source>A gremlin that has just been born waits for the next turn.</source>
        <translation>Ein gerade geborener Gremlin wartet auf den nächsten Zug.</translation>
    </message>
    <message>
        <source>Before each turn, let the class guess how many will divide. Reset gives another colony.</source>
        <translation>Lassen Sie die Klasse vor jedem Zug raten, wie viele sich teilen. „Zurücksetzen“ bringt eine andere Kolonie.</translation>
    </message>
    <message>
        <source>How fast, on average?</source>
        <translation>Wie schnell, im Mittel?</translation>
    </message>
    <message>
        <source>One gremlin has {gremlin_hp} HP. Each becomes two with chance {division_chance}, or else stays one. How many do you expect after {turn} {turn: turn|turns}?</source>
        <translation>Ein Gremlin hat {gremlin_hp} TP. Aus jedem werden mit der Chance {division_chance} zwei, sonst bleibt es einer. Wie viele erwartest du nach {turn} {turn: Zug|Zügen}?</translation>
    </message>
    <message>
        <source>Each turn multiplies the average by 1 + {division_chance} = {growth_factor}. After {turn} {turn: turn|turns} that makes about {mean_gremlins}.</source>
        <translation>Jeder Zug multipliziert den Durchschnitt mit 1 + {division_chance} = {growth_factor}. Nach {turn} {turn: Zug|Zügen} sind es etwa {mean_gremlins}.</translation>
    </message>
    <message>
        <source>In these few turns no gremlin is down to 1 HP before its last chance to divide. The orange line is a single colony.</source>
        <translation>In diesen wenigen Zügen sinkt kein Gremlin vor seiner letzten Gelegenheit zur Teilung auf 1 TP. Die orange Linie ist eine einzelne Kolonie.</translation>
    </message>
    <message>
        <source>Does it ever stop?</source>
        <translation>Hört das jemals auf?</translation>
    </message>
    <message>
        <source>One gremlin has {gremlin_hp} HP. If we wait long enough, how many gremlins will there be?</source>
        <translation>Ein Gremlin hat {gremlin_hp} TP. Wie viele Gremlins gibt es, wenn wir lange genug warten?</translation>
    </message>
    <message>
        <source>{gremlin_hp}. Dividing never changes the total HP, and it goes on until each gremlin has 1.</source>
        <translation>{gremlin_hp}. Das Teilen ändert die Summe der TP nie, und es geht weiter, bis jeder Gremlin 1 TP hat.</translation>
    </message>
    <message>
        <source>Add up the HP at any stage of the tree. A quantity that never changes is called an invariant.</source>
        <translation>Addieren Sie die TP zu einem beliebigen Zeitpunkt im Baum. Eine Größe, die sich nie ändert, heißt Invariante.</translation>
    </message>
    <message>
        <source>Chance decides how fast a colony grows. But from {gremlin_hp} HP it never has more than {gremlin_hp} gremlins. Ours has {gremlins}.</source>
        <translation>Der Zufall bestimmt, wie schnell eine Kolonie wächst. Aber aus {gremlin_hp} TP werden nie mehr als {gremlin_hp} Gremlins. Unsere hat {gremlins}.</translation>
    </message>
    <message>
        <source>Reset a few times: each colony takes another path towards the same end.</source>
        <translation>Setzen Sie mehrmals zurück: Jede Kolonie nimmt einen anderen Weg zum selben Ende.</translation>
    </message>
    <message>
        <source>Now the gremlins also hunt, and that brings them new HP. They live on a floor of 79 × 21 squares, one on each. Does anything stop them?</source>
        <translation>Nun jagen die Gremlins auch und gewinnen so neue TP. Ihre Ebene hat 79 × 21 Felder, auf jedes passt einer. Stoppt sie etwas?</translation>
    </message>
    <message>
        <source>Every real population meets some limit. Ask for examples.</source>
        <translation>Jede echte Population stößt an eine Grenze. Fragen Sie nach Beispielen.</translation>
    </message>
    <message>
        <source>- While all can divide, the average grows by the same factor in each turn.
- Dividing keeps the total HP, and that sets a limit.
- Fast growth that meets a limit makes an S-shaped curve.
- Take one limit away, and the next one shows.</source>
        <translation>- Solange sich alle teilen können, wächst der Durchschnitt in jedem Zug um denselben Faktor.
- Beim Teilen bleibt die Summe der TP gleich. Das setzt eine Grenze.
- Schnelles Wachstum mit einer Grenze ergibt eine S-Kurve.
- Fällt eine Grenze weg, zeigt sich die nächste.</translation>
    </message>
    <message>
        <source>Bacteria in a dish and a rumour in a school follow such curves too.</source>
        <translation>Auch Bakterien in einer Schale und ein Gerücht in der Schule folgen solchen Kurven.</translation>
    </message>
    <message>
        <source>Size matters: weight and load</source>
        <translation>Größe zählt: Gewicht und Last</translation>
    </message>
    <message>
        <source>Read a proportion from one graph, and count a chance on it.</source>
        <translation>Aus einem Diagramm eine Proportionalität ablesen und daran eine Chance abzählen.</translation>
    </message>
    <message>
        <source>Our aim: to read a proportion from a graph, and to use the same graph to find a chance.</source>
        <translation>Unser Ziel: eine Proportionalität im Diagramm ablesen und damit auch eine Chance finden.</translation>
    </message>
    <message>
        <source>- In the game NetHack, every monster has a weight, and can carry only so much. Both are in the game&apos;s own units.
- An ordinary monster that weighs 1,450 can carry 500. For any other weight, the load is in proportion, rounded down.
- A strong monster can carry 1,000, if it weighs 1,450 or less. A heavier one can carry more, in proportion to its weight.</source>
        <translation>- Im Spiel NetHack hat jedes Monster ein Gewicht und kann nur begrenzt viel tragen. Beides zählt in Spieleinheiten.
- Ein normales Monster mit Gewicht 1.450 trägt 500. Bei anderem Gewicht ist die Last proportional, abgerundet.
- Ein starkes Monster trägt 1.000, wenn es höchstens 1.450 wiegt. Ein schwereres trägt mehr, proportional zum Gewicht.</translation>
    </message>
    <message>
        <source>1,450 is the weight of a human. Write 1,450, 500 and 1,000 on the board.</source>
        <translation>1.450 ist das Gewicht eines Menschen. Schreiben Sie 1.450, 500 und 1.000 an die Tafel.</translation>
    </message>
    <message>
        <source>One graph for all of them</source>
        <translation>Ein Diagramm für alle</translation>
    </message>
    <message>
        <source>Each dot is one kind of monster. The ordinary ones lie on a straight line through 0. A dog that weighs {weight} can carry {carry_limit}.</source>
        <translation>Jeder Punkt ist eine Monsterart. Die normalen liegen auf einer Geraden durch 0. Ein Hund („dog“) mit Gewicht {weight} kann {carry_limit} tragen.</translation>
    </message>
    <message>
        <source>Slide the weight, and the dog stays on the line. Double it, and the load doubles too, apart from rounding.</source>
        <translation>Verschieben Sie das Gewicht: Der Hund bleibt auf der Geraden. Doppeltes Gewicht gibt doppelte Last, bis auf die Rundung.</translation>
    </message>
    <message>
        <source>An ordinary monster</source>
        <translation>Ein normales Monster</translation>
    </message>
    <message>
        <source>A wolf is an ordinary monster. If it weighs {weight}, how much can it carry?</source>
        <translation>Ein Wolf ist ein normales Monster. Wie viel kann er tragen, wenn er {weight} wiegt?</translation>
    </message>
    <message>
        <source>500 × {weight} ÷ 1,450, rounded down, is {carry_limit}.</source>
        <translation>500 × {weight} ÷ 1.450 ergibt abgerundet {carry_limit}.</translation>
    </message>
    <message>
        <source>Let the class estimate from the dots first, and then calculate.</source>
        <translation>Lassen Sie die Klasse erst anhand der Punkte schätzen und dann rechnen.</translation>
    </message>
    <message>
        <source>A strong monster</source>
        <translation>Ein starkes Monster</translation>
    </message>
    <message>
        <source>A horse is strong. If it weighs {weight}, how much can it carry?</source>
        <translation>Ein Pferd („horse“) ist stark. Wie viel kann es tragen, wenn es {weight} wiegt?</translation>
    </message>
    <message>
        <source>{if weight &gt; 1450}It weighs more than 1,450. So it is 1,000 × {weight} ÷ 1,450, rounded down: {carry_limit}.{else}It weighs no more than 1,450, so it can carry {carry_limit}.{end}</source>
        <translation>{if weight &gt; 1450}Es wiegt mehr als 1.450. Also 1.000 × {weight} ÷ 1.450, abgerundet: {carry_limit}.{else}Es wiegt höchstens 1.450, also kann es {carry_limit} tragen.{end}</translation>
    </message>
    <message>
        <source>The line of the strong ones is flat at first. Only its second part is a proportion.</source>
        <translation>Die Linie der Starken ist anfangs waagerecht. Nur ihr zweiter Teil ist proportional.</translation>
    </message>
    <message>
        <source>Pick one blindly</source>
        <translation>Blind gezogen</translation>
    </message>
    <message>
        <source>You get one of these {species_shown} monsters by lot. How likely is it that it can carry a load of {load}?</source>
        <translation>Du ziehst eines dieser {species_shown} Monster per Los. Wie wahrscheinlich kann es eine Last von {load} tragen?</translation>
    </message>
    <message>
        <source>- A proportion is a straight line through 0: twice the weight, twice the load.
- A rule with two cases makes a line with a bend.
- If all are equally likely, a chance is the number of good cases divided by the number of all cases.</source>
        <translation>- Proportional heißt: eine Gerade durch 0. Doppeltes Gewicht, doppelte Last.
- Eine Regel mit zwei Fällen ergibt eine Linie mit Knick.
- Sind alle Fälle gleich wahrscheinlich, ist die Chance die Zahl der günstigen geteilt durch die Zahl aller Fälle.</translation>
    </message>
    <message>
        <source>Ask whether real animals keep to a proportion. An ant carries many times its own weight, and an elephant does not.</source>
        <translation>Fragen Sie, ob das bei echten Tieren proportional ist. Eine Ameise trägt ein Vielfaches ihres Gewichts, ein Elefant nicht.</translation>
    </message>
    <message>
        <source>Their HP no longer set a limit, since hunting adds more. But the floor is full at 79 × 21 = {floor_capacity}.</source>
        <translation>Ihre TP setzen keine Grenze mehr, denn die Jagd bringt neue. Aber bei 79 × 21 = {floor_capacity} ist die Ebene voll.</translation>
    </message>
    <message>
        <source>The class needs simple proportions. Calculators help.</source>
        <translation>Die Klasse braucht den Dreisatz. Taschenrechner helfen.</translation>
    </message>
    <message>
        <source>The dog, marked d, has {max_hp} HP. Each arc shows where one side of the die would take it. The wall is just past its threshold of {threshold_hp}.
{last_roll}</source>
        <translation>Der Hund (d) hat {max_hp} TP. Jeder Bogen zeigt, wohin ihn eine Würfelseite bringt. Die Wand steht knapp hinter seiner Schwelle {threshold_hp}.
{last_roll}</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP and has to pass {threshold_hp}. With {sides} sides, how likely is it to stay at level {level}? Could any die make a new level certain?</source>
        <translation>Der Hund hat {max_hp} TP und muss über {threshold_hp}. Mit welcher Chance bleibt er bei {sides} Seiten auf Stufe {level}? Macht ein Würfel den Aufstieg sicher?</translation>
    </message>
    <message>
        <source>{if max_hp &lt; threshold_hp}It stays with chance {stay_chance}. More sides make that smaller, but never 0, since every die has a 1.{else}It never stays. Even a 1 takes it past, so every die makes a level certain.{end}</source>
        <translation>{if max_hp &lt; threshold_hp}Er bleibt mit der Chance {stay_chance}. Mehr Seiten machen sie kleiner, aber nie 0, denn jeder Würfel hat eine 1.{else}Er bleibt nie. Schon eine 1 reicht, also steigt er mit jedem Würfel sicher auf.{end}</translation>
    </message>
    <message>
        <source>The average roll is halfway between 1 and the highest side.</source>
        <translation>Der mittlere Wurf liegt in der Mitte zwischen 1 und der höchsten Zahl.</translation>
    </message>
    <message>
        <source>A row lists the chances of going from one state to each other. Fill in the row for {max_hp} HP and a die with {sides} sides.</source>
        <translation>Eine Zeile nennt die Chancen, von einem Zustand zu jedem anderen zu kommen. Fülle sie für {max_hp} TP und {sides} Seiten aus.</translation>
    </message>
    <message>
        <source>{carriers} of the {species_shown} can, so the chance is {carriers}/{species_shown}.</source>
        <translation>{carriers} der {species_shown} {carriers: kann|können} es, also ist die Chance {carriers}/{species_shown}.</translation>
    </message>
    <message>
        <source>The number at each dot is what that monster can carry. Those inside the orange area are too weak. Raise the load, and the chance falls in steps.</source>
        <translation>Die Zahl an jedem Punkt ist die Traglast des Monsters. Wer in der orangen Fläche liegt, ist zu schwach. Erhöhen Sie die Last, und die Chance fällt in Sprüngen.</translation>
    </message>
    <message>
        <source>How likely is a new level?</source>
        <translation>Wie wahrscheinlich ist der Aufstieg?</translation>
    </message>
    <message>
        <source>Each circle is a state. A kill rolls a die with {sides} sides and follows one arrow. The blue arrows show their chances.
{last_roll}</source>
        <translation>Jeder Kreis ist ein Zustand. Ein Sieg würfelt mit {sides} Seiten und folgt einem Pfeil. An den blauen Pfeilen steht ihre Chance.
{last_roll}</translation>
    </message>
    <message>
        <source>Multiply the chances along a path, and add up the paths.</source>
        <translation>Multipliziere entlang eines Pfads, und addiere die Pfade.</translation>
    </message>
    <message>
        <source>{paths} = {fraction_by_then}</source>
        <translation>{paths} = {fraction_by_then}</translation>
    </message>
    <message>
        <source>One gremlin with {gremlin_hp} HP sits in a pool. Of 3 that can divide, 2 do so on average, and that makes 5.{if turn &gt; 0}
After {turn} {turn: turn|turns} our pool has {gremlins}.{end}</source>
        <translation>Ein Gremlin mit {gremlin_hp} TP sitzt im Wasser. Von 3, die sich teilen können, tun es im Mittel 2. Das macht 5.{if turn &gt; 0}
Nach {turn} {turn: Zug|Zügen} haben wir {gremlins}.{end}</translation>
    </message>
    <message>
        <source>Try odd and even base levels. Violet marks the cap of the real game.</source>
        <translation>Probieren Sie gerade und ungerade Grundstufen. Violett zeigt das Maximum im echten Spiel.</translation>
    </message>
    <message>
        <source>A run raises one dog from {max_hp} HP, with a simulated die of {sides} sides. The columns count the runs, and the line shows the exact chances.</source>
        <translation>Ein Lauf zieht einen Hund ab {max_hp} TP groß, mit einem simulierten Würfel mit {sides} Seiten. Die Säulen zählen die Läufe, die Linie zeigt die exakten Chancen.</translation>
    </message>
    <message>
        <source>It is still a kitten</source>
        <translation>Es ist noch ein Kätzchen</translation>
    </message>
    <message>
        <source>Conditional probability: how news changes the chances of what you cannot see.</source>
        <translation>Bedingte Wahrscheinlichkeit: wie eine Nachricht die Chancen für das ändert, was man nicht sieht.</translation>
    </message>
    <message>
        <source>Our aim: to work out how a piece of news changes our chances.</source>
        <translation>Unser Ziel: ausrechnen, wie eine Nachricht unsere Wahrscheinlichkeiten ändert.</translation>
    </message>
    <message>
        <source>The class needs fractions, and the table of two dice.</source>
        <translation>Die Klasse braucht Brüche und die Tabelle für zwei Würfel.</translation>
    </message>
    <message>
        <source>Ask what a player could find out without ever seeing a roll.</source>
        <translation>Fragen Sie, was man herausfinden kann, ohne je einen Wurf zu sehen.</translation>
    </message>
    <message>
        <source>Two rolls that nobody saw</source>
        <translation>Zwei Würfe, die niemand sah</translation>
    </message>
    <message>
        <source>A kitten has {start_hp} HP, and makes two kills. The two rolls can fall in 16 ways. In how many of them is it still a kitten?</source>
        <translation>Ein Kätzchen hat {start_hp} TP und siegt zweimal. Die zwei Würfe können auf 16 Arten fallen. Bei wie vielen bleibt es ein Kätzchen?</translation>
    </message>
    <message>
        <source>Let the class draw a table of 4 by 4 sums, and shade those that leave a kitten. Keep it for the next slide. A roll that makes a housecat stops at 25 HP, which is why that column is tall.</source>
        <translation>Lassen Sie eine Tabelle mit 4 mal 4 Summen zeichnen und die färben, bei denen es ein Kätzchen bleibt. Sie wird auf der nächsten Folie gebraucht. Ein Wurf, der es zur Hauskatze macht, stoppt bei 25 TP; darum ist diese Säule hoch.</translation>
    </message>
    <message>
        <source>You look: still a kitten</source>
        <translation>Du siehst nach: noch ein Kätzchen</translation>
    </message>
    <message>
        <source>Only {evidence_chance * 16} ways are left, and the same {top_hp_chance_before * 16} give {top_hp} HP. The chance rises from {top_hp_chance_before} to {top_hp_chance}.</source>
        <translation>Nur {evidence_chance * 16} Arten bleiben, und dieselben {top_hp_chance_before * 16} ergeben {top_hp} TP. Die Chance steigt von {top_hp_chance_before} auf {top_hp_chance}.</translation>
    </message>
    <message>
        <source>Cross out the housecats in the table. The dashed line shows the chances before the news. The columns that are left keep their shape, and all grow by the same factor.</source>
        <translation>Streichen Sie die Hauskatzen in der Tabelle. Die gestrichelte Linie zeigt die Chancen vor der Nachricht. Die übrigen Säulen behalten ihre Form und wachsen alle um denselben Faktor.</translation>
    </message>
    <message>
        <source>The rule for news</source>
        <translation>Die Regel für Nachrichten</translation>
    </message>
    <message>
        <source>Surprising news tells more</source>
        <translation>Überraschendes verrät mehr</translation>
    </message>
    <message>
        <source>It falls to {mean_hp}, since the news rules out the luckiest rolls. That news had a chance of {evidence_chance}.</source>
        <translation>Es fällt auf {mean_hp}, denn die Nachricht schließt die glücklichsten Würfe aus. Sie hatte eine Chance von {evidence_chance}.</translation>
    </message>
    <message>
        <source>Move the slider. The less likely the news was, the further the average falls. The kitten also passes smaller steps at 8 and 16 HP, where the rest of a roll is lost.</source>
        <translation>Bewegen Sie den Regler. Je unwahrscheinlicher die Nachricht war, desto weiter fällt das Mittel. Das Kätzchen nimmt auch kleinere Stufen bei 8 und 16 TP, an denen der Rest eines Wurfs verfällt.</translation>
    </message>
    <message>
        <source>Does looking make the wait longer?</source>
        <translation>Verlängert Nachsehen das Warten?</translation>
    </message>
    <message>
        <source>After {kills_seen} kills, someone who has not looked expects {mean_before} more kills until it is a housecat. You see a kitten. Do you expect more, or fewer?</source>
        <translation>Wer nach {kills_seen} Siegen nicht nachgesehen hat, erwartet {mean_before} weitere Siege bis zur Hauskatze. Du siehst ein Kätzchen. Erwartest du mehr oder weniger?</translation>
    </message>
    <message>
        <source>More: {mean} on average. Looking did not change the kitten. It ruled out the cases in which there is no wait at all.</source>
        <translation>Mehr: im Mittel {mean}. Das Nachsehen hat das Kätzchen nicht verändert. Es schloss die Fälle aus, in denen man gar nicht wartet.</translation>
    </message>
    <message>
        <source>The first average counts a wait of 0 wherever it is a housecat already.</source>
        <translation>Das erste Mittel zählt eine Wartezeit von 0, wo es schon eine Hauskatze ist.</translation>
    </message>
    <message>
        <source>Ask for news from everyday life that works in the same way, such as a bus that has not come yet.</source>
        <translation>Fragen Sie nach Nachrichten aus dem Alltag, die genauso wirken, etwa ein Bus, der noch nicht gekommen ist.</translation>
    </message>
    <message>
        <source>- In the game NetHack, your kitten fights monsters. Its hit points (HP) say how tough it is.
- Each monster that it beats is a kill. Here a kill rolls a fair die of 4 sides, and the roll is added to its HP.
- When its HP pass 24, the kitten of level 3 grows into a housecat of level 4. That roll stops at 25 HP, and the rest of it is lost.
- The game shows you neither the die nor the HP. You see only the kills, and whether it is a kitten.</source>
        <translation>- Im Spiel NetHack kämpft dein Kätzchen gegen Monster. Seine Trefferpunkte (TP) sagen, wie viel es aushält.
- Für jeden Sieg wirft es hier einen fairen Würfel mit 4 Seiten. Der Wurf kommt zu seinen TP dazu.
- Kommen die TP über 24, wird das Kätzchen der Stufe 3 zur Hauskatze der Stufe 4. Dieser Wurf stoppt bei 25 TP, der Rest verfällt.
- Das Spiel zeigt weder den Würfel noch die TP. Du siehst nur die Siege und ob es ein Kätzchen ist.</translation>
    </message>
    <message>
        <source>It stays a kitten if they add up to {24 - start_hp} or less. That is {same_form_chance * 16} of the 16 ways, a chance of {same_form_chance}.</source>
        <translation>Es bleibt ein Kätzchen, wenn die Summe höchstens {24 - start_hp} ist. Das sind {same_form_chance * 16} der 16 Arten, also {same_form_chance}.</translation>
    </message>
    <message>
        <source>A new kitten has 1 to 8 HP, and we do not know which. After {kills_seen} kills it has {mean_hp_before} HP on average. You see that it is still a kitten. Does the average rise or fall?</source>
        <translation>Ein neues Kätzchen hat 1 bis 8 TP, wir wissen nicht wie viele. Nach {kills_seen} Siegen hat es im Mittel {mean_hp_before} TP. Du siehst: Es ist noch ein Kätzchen. Steigt oder fällt das Mittel?</translation>
    </message>
    <message>
        <source>- What we cannot see, we can still describe: as a list of cases, each with its chance.
- News crosses out cases, and the rest are scaled up to add to 1.
- Even &quot;nothing has happened yet&quot; is news. Surprising news changes the chances most.</source>
        <translation>- Was wir nicht sehen, können wir doch beschreiben: als Liste von Fällen, jeder mit seiner Chance.
- Eine Nachricht streicht Fälle, und der Rest wird auf die Summe 1 vergrößert.
- Auch „noch ist nichts passiert“ ist eine Nachricht. Überraschende Nachrichten ändern die Chancen am meisten.</translation>
    </message>
    <message>
        <source>A kitten had {start_hp} HP before its two kills, and is still a kitten. Until you looked, {top_hp_chance_before * 16} of the 16 ways gave exactly {top_hp} HP. What is the chance of {top_hp} HP now?</source>
        <translation>Ein Kätzchen hatte vor zwei Siegen {start_hp} TP und ist noch ein Kätzchen. Bevor du nachsahst, ergaben {top_hp_chance_before * 16} der 16 Arten genau {top_hp} TP. Wie wahrscheinlich sind {top_hp} TP jetzt?</translation>
    </message>
    <message>
        <source>- Cross out every case that the news rules out.
- Divide the chance of each case that is left by the chance that the news had. Then they add up to 1 again.
- A die of 6 sides shows a 6 with chance 1/6. If you hear that the roll is even, that becomes 1/6 ÷ 3/6 = 1/3.
- The result is called a conditional probability: the chance of a 6, given that the roll is even.</source>
        <translation>- Streiche jeden Fall, den die Nachricht ausschließt.
- Teile die Chance jedes übrigen Falls durch die Chance der Nachricht. Dann ist die Summe wieder 1.
- Ein Würfel mit 6 Seiten zeigt eine 6 mit der Chance 1/6. Hörst du, dass der Wurf gerade ist, wird daraus 1/6 ÷ 3/6 = 1/3.
- Das Ergebnis heißt bedingte Wahrscheinlichkeit: die Chance auf eine 6, wenn der Wurf gerade ist.</translation>
    </message>
    <message>
        <source>In symbols: P(A given B) = P(A and B) ÷ P(B). For the kitten with {start_hp} HP, that is {top_hp_chance_before * 16}/16 ÷ {evidence_chance * 16}/16.</source>
        <translation>In Zeichen: P(A gegeben B) = P(A und B) ÷ P(B). Für das Kätzchen mit {start_hp} TP ist das {top_hp_chance_before * 16}/16 ÷ {evidence_chance * 16}/16.</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>%1 on wraith corpses</source>
        <translation>%1 durch Geisterleichen</translation>
    </message>
    <message>
        <source>%1 on potions</source>
        <translation>%1 durch Tränke</translation>
    </message>
    <message>
        <source>only if female</source>
        <translation>nur wenn weiblich</translation>
    </message>
    <message>
        <source>only by magic, not by kills</source>
        <translation>nur durch Magie, nicht durch Siege</translation>
    </message>
    <message>
        <source>ends as %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>only by magic</source>
        <translation>nur durch Magie</translation>
    </message>
</context>
<context>
    <name>LiveWords</name>
    <message>
        <source>%1 is not understood.</source>
        <translation>%1 ist unverständlich.</translation>
    </message>
    <message>
        <source>A condition has no {end}.</source>
        <translation>Einer Bedingung fehlt das {end}.</translation>
    </message>
    <message>
        <source>%1 is words, not a number.</source>
        <translation>%1 ist Text, keine Zahl.</translation>
    </message>
    <message>
        <source>No figure is called %1.</source>
        <translation>Kein Wert heißt %1.</translation>
    </message>
</context>
<context>
    <name>LoadPlot</name>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Its own weight</source>
        <translation>Eigenes Gewicht</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>Was es tragen kann</translation>
    </message>
    <message>
        <source>What a monster can carry</source>
        <translation>Was ein Monster tragen kann</translation>
    </message>
    <message>
        <source>ordinary</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>too little for a load of %1</source>
        <translation>zu wenig für eine Last von %1</translation>
    </message>
</context>
<context>
    <name>MacroExpander</name>
    <message>
        <source>the bracket after %1 is never closed.</source>
        <translation>Die Klammer nach %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>with its macros, it grows to more than 4 million words and marks, which is the limit.</source>
        <translation>Mit ihren Makros wächst die Datei über die Grenze von 4 Millionen Wörtern und Zeichen.</translation>
    </message>
    <message>
        <source>macros are nested more than %1 deep, which is the limit.</source>
        <translation>Makros sind tiefer als %1 Ebenen verschachtelt; das ist die Grenze.</translation>
    </message>
</context>
<context>
    <name>MapExhibit</name>
    <message>
        <source>by kills</source>
        <translation>durch Siege</translation>
    </message>
    <message>
        <source>on wraith corpses</source>
        <translation>durch Geisterleichen</translation>
    </message>
    <message>
        <source>on potions</source>
        <translation>durch Tränke</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>Ihr Monster</translation>
    </message>
    <message>
        <source>before the what-ifs</source>
        <translation>vor den Annahmen</translation>
    </message>
    <message>
        <source>Each tile is a form, drawn to its size, at the level where it is taken.</source>
        <translation>Jede Kachel ist eine Form, in ihrer Größe, auf der Stufe, auf der sie erreicht wird.</translation>
    </message>
    <message>
        <source>Each tile is a form, drawn to its size. Try dragging one.</source>
        <translation>Jede Kachel ist eine Form, in ihrer Größe. Ziehen Sie eine!</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <translation>Wachstum in %1</translation>
    </message>
    <message>
        <source>on your victims</source>
        <translation>bei Ihren Gegnern</translation>
    </message>
    <message>
        <source>on stronger victims</source>
        <translation>bei stärkeren Gegnern</translation>
    </message>
    <message>
        <source>a polymorph can give it</source>
        <translation>durch Verwandlung möglich</translation>
    </message>
    <message>
        <source>you would keep it</source>
        <translation>würden Sie behalten</translation>
    </message>
    <message>
        <source>Polymorph is not modelled for this game.</source>
        <translation>Verwandlung ist für dieses Spiel nicht modelliert.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln families</source>
        <translation>
            <numerusform>%Ln Familie</numerusform>
            <numerusform>%Ln Familien</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>This game has nothing like “%1”.</source>
        <translation>In diesem Spiel gibt es nichts wie „%1“.</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1 Siege</translation>
    </message>
    <message>
        <source>%1 /</source>
        <translation>%1 /</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>%1 at level %2</source>
        <translation>%1 auf Stufe %2</translation>
    </message>
    <message>
        <source>Growing families</source>
        <translation>Wachsende Familien</translation>
    </message>
    <message>
        <source>All species</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Likely pets</source>
        <translation>Übliche Haustiere</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>Highest cap first</source>
        <translation>Höchstes Maximum</translation>
    </message>
    <message>
        <source>Fewest kills first</source>
        <translation>Wenigste Siege</translation>
    </message>
    <message>
        <source>Most forms first</source>
        <translation>Meiste Formen</translation>
    </message>
    <message>
        <source>Other monsters</source>
        <translation>Andere Monster</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>base level %1 (was %2)</source>
        <translation>Grundstufe %1 (war %2)</translation>
    </message>
    <message>
        <source>from level %1 · %2</source>
        <translation>ab Stufe %1 · %2</translation>
    </message>
    <message>
        <source>from level %1 (base %2)</source>
        <translation>ab Stufe %1 (Grund %2)</translation>
    </message>
    <message>
        <source>damage up to %1</source>
        <translation>Schaden bis %1</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>armor %1</source>
        <translation>Rüstung %1</translation>
    </message>
    <message>
        <source>resists %1</source>
        <translation>resistent: %1</translation>
    </message>
    <message>
        <source>fights as before</source>
        <translation>kämpft wie zuvor</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more forms are not drawn.</source>
        <translation>
            <numerusform>%Ln weitere Form ist nicht gezeichnet.</numerusform>
            <numerusform>%Ln weitere Formen sind nicht gezeichnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without your what-ifs: %1; cap %2.</source>
        <translation>Ohne Ihre Annahmen: %1; Maximum %2.</translation>
    </message>
    <message>
        <source>In %1: %2; cap %3.</source>
        <translation>In %1: %2; Maximum %3.</translation>
    </message>
    <message>
        <source>%1 has none of these forms.</source>
        <translation>%1 hat keine dieser Formen.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Cap before</source>
        <translation>Maximum zuvor</translation>
    </message>
    <message>
        <source>Cap in %1</source>
        <translation>Maximum in %1</translation>
    </message>
    <message>
        <source>from level %1 · base %2 (was %3)</source>
        <translation>ab Stufe %1 · Grund %2 (war %3)</translation>
    </message>
    <message>
        <source>Average kills for %1, on victims of level %2.</source>
        <translation>Mittlere Siege für %1, gegen Gegner der Stufe %2.</translation>
    </message>
    <message>
        <source>Average kills for %1, on your victims.</source>
        <translation>Mittlere Siege für %1, gegen Ihre Gegner.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nicht möglich</translation>
    </message>
    <message>
        <source>Figures with + or − compare a form with the one before.</source>
        <translation>Zahlen mit + oder − vergleichen mit der Form davor.</translation>
    </message>
    <message>
        <source>Kills never make it %1; only magic does.</source>
        <translation>Siege machen es nie zu %1; das kann nur Magie.</translation>
    </message>
    <message>
        <source>The family&apos;s cap on your victims</source>
        <translation>Das Maximum der Familie bei Ihren Gegnern</translation>
    </message>
    <message>
        <source>Polymorph forms</source>
        <translation>Verwandlungen</translation>
    </message>
    <message>
        <source>%1 damage a turn</source>
        <translation>%1 Schaden pro Zug</translation>
    </message>
    <message>
        <source>Damage is at a form&apos;s first level, against armor class %1.</source>
        <translation>Der Schaden gilt für die erste Stufe einer Form, gegen Rüstungsklasse %1.</translation>
    </message>
    <message>
        <source>explodes once</source>
        <translation>explodiert einmal</translation>
    </message>
</context>
<context>
    <name>MessageLog</name>
    <message>
        <source>This is more than 1 MB of text, which is the limit for the game&apos;s messages. Give it the latest part alone.</source>
        <translation>Das ist mehr als 1 MB Text, die Grenze für Meldungen des Spiels. Nehmen Sie nur den neuesten Teil.</translation>
    </message>
</context>
<context>
    <name>MessagePaste</name>
    <message>
        <source>Paste monster</source>
        <translation>Monster einfügen</translation>
    </message>
    <message>
        <source>Paste status line</source>
        <translation>Statuszeile einfügen</translation>
    </message>
    <message>
        <source>Paste messages</source>
        <translation>Meldungen einfügen</translation>
    </message>
    <message>
        <source>There is nothing to learn from this for the odds: no kill, meal, form or reading of a pet that you follow, and no new depth.</source>
        <translation>Für die Chancen ist daraus nichts zu erfahren: kein Sieg, keine Mahlzeit, keine Form und kein Messwert eines begleiteten Haustiers und keine neue Tiefe.</translation>
    </message>
</context>
<context>
    <name>MonsterEntry</name>
    <message>
        <source>It has no SIZ(…), so its size and weight are not read.</source>
        <translation>Der Eintrag hat kein SIZ(…), daher werden Größe und Gewicht nicht gelesen.</translation>
    </message>
    <message>
        <source>This entry has no name in quotes, and is left out.</source>
        <translation>Dieser Eintrag hat keinen Namen in Anführungszeichen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Its LVL(…) does not have the usual values, so only the level is read.</source>
        <translation>Sein LVL(…) hat nicht die üblichen Werte, daher wird nur die Stufe gelesen.</translation>
    </message>
    <message>
        <source>The tree has no %1, so its symbol is not read.</source>
        <translation>Der Quelltext hat kein %1, daher wird das Symbol nicht gelesen.</translation>
    </message>
    <message>
        <source>The attack %1 is not a kind, a damage and two numbers, and is left out.</source>
        <translation>Der Angriff %1 besteht nicht aus Art, Schaden und zwei Zahlen und wird ausgelassen.</translation>
    </message>
</context>
<context>
    <name>MonsterFields</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschl.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>Kills raise maximum HP, and a level comes when it passes the threshold.</source>
        <translation>Siege erhöhen die max. TP. Überschreiten diese die Schwelle, gibt es eine neue Stufe.</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>On its home plane</source>
        <translation>Auf seiner Heimatebene</translation>
    </message>
    <message>
        <source>Tame</source>
        <translation>Zahm</translation>
    </message>
    <message>
        <source>Whether it is a pet. In most games only a pet has a limit on wraith corpses, and in SpliceHack the others grow with every kill.</source>
        <translation>Ob es ein Haustier ist. In den meisten Spielen hat nur ein Haustier eine Grenze bei Geisterleichen, und in SpliceHack wachsen die anderen mit jedem Sieg.</translation>
    </message>
    <message>
        <source>Current HP, up to the maximum. It matters in a fight, but not for growth.</source>
        <translation>Aktuelle TP, bis zum Maximum. Sie zählen im Kampf, aber nicht für das Wachstum.</translation>
    </message>
</context>
<context>
    <name>MonsterTable</name>
    <message>
        <source>This entry&apos;s bracket is never closed, so it is left out.</source>
        <translation>Die Klammer dieses Eintrags wird nie geschlossen, daher wird er ausgelassen.</translation>
    </message>
    <message>
        <source>This entry does not have one LVL(…), and is left out.</source>
        <translation>Dieser Eintrag hat nicht genau ein LVL(…) und wird ausgelassen.</translation>
    </message>
    <message>
        <source>It has more than %1 species, which is the limit.</source>
        <translation>Es hat mehr als %1 Arten; das ist die Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>The %n entries from here on are in another table, and are left out.</source>
        <translation>
            <numerusform>Der Eintrag hier steht in einer anderen Tabelle und wird ausgelassen (%n).</numerusform>
            <numerusform>Die %n Einträge ab hier stehen in einer anderen Tabelle und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This entry is written without MON(…), and is left out.</source>
        <translation>Dieser Eintrag ist ohne MON(…) geschrieben und wird ausgelassen.</translation>
    </message>
</context>
<context>
    <name>NoteText</name>
    <message>
        <source>Not modelled: %1</source>
        <translation>Nicht modelliert: %1</translation>
    </message>
</context>
<context>
    <name>NumberLinePainter</name>
    <message>
        <source>the cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>chance of a level</source>
        <translation>Chance auf Aufstieg</translation>
    </message>
    <message>
        <source>all stop at %1</source>
        <translation>alle stoppen bei %1</translation>
    </message>
</context>
<context>
    <name>NumberLists</name>
    <message>
        <source>“%1” is not on this die, which shows %2 to %3.</source>
        <translation>„%1“ gibt es auf diesem Würfel nicht, er zeigt %2 bis %3.</translation>
    </message>
    <message>
        <source>That is more than %1 rolls, which is the limit.</source>
        <translation>Das sind mehr als die erlaubten %1 Würfe.</translation>
    </message>
    <message>
        <source>“%1” is not a count from %2 to %3.</source>
        <translation>„%1“ ist keine Anzahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>A slide takes at most %1 presses.</source>
        <translation>Eine Folie erlaubt höchstens %1 Klicks.</translation>
    </message>
</context>
<context>
    <name>OddsPlot</name>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Chance, %</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>%1, level %2: %3</source>
        <translation>%1, Stufe %2: %3</translation>
    </message>
    <message>
        <source>It cannot have this.</source>
        <translation>Das kann es nicht haben.</translation>
    </message>
    <message>
        <source>What it may be now</source>
        <translation>Was es jetzt sein kann</translation>
    </message>
    <message>
        <source>It is dead.</source>
        <translation>Es ist tot.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Before this entry: %1</source>
        <translation>Vor diesem Eintrag: %1</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
</context>
<context>
    <name>OverTimePlots</name>
    <message>
        <source>mostly dead</source>
        <translation>meist tot</translation>
    </message>
    <message>
        <source>new form without the what-if</source>
        <translation>neue Form ohne die Annahme</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>It is dead.</source>
        <translation>Es ist tot.</translation>
    </message>
    <message numerus="yes">
        <source>After %n kills</source>
        <translation>
            <numerusform>Nach %n Sieg</numerusform>
            <numerusform>Nach %n Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Its level, kill by kill</source>
        <translation>Seine Stufe, Sieg für Sieg</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Its maximum HP, kill by kill</source>
        <translation>Seine maximalen TP, Sieg für Sieg</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
</context>
<context>
    <name>PagePictures</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The whole page</source>
        <translation>Die ganze Seite</translation>
    </message>
    <message>
        <source>--part: on this page it must be one of %1.</source>
        <translation>--part: Auf dieser Seite muss es eines von %1 sein.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>In the game NetHack, a monster that wins fights gains hit points (HP) and levels, and may grow into a new form. Each line below is one family, from its first form to its cap: the highest level that kills can bring.</source>
        <translation>Im Spiel NetHack gewinnt ein Monster durch Siege Trefferpunkte (TP) und Stufen und kann eine neue Form annehmen. Jede Linie ist eine Familie, von der ersten Form bis zum Maximum, der höchsten Stufe durch Siege.</translation>
    </message>
    <message>
        <source>A monster&apos;s size and shape decide what it can wear, carry and squeeze through. Growing up can change the answers.</source>
        <translation>Größe und Gestalt eines Monsters bestimmen, was es tragen und wo es sich hindurchzwängen kann. Beim Heranwachsen können sich die Antworten ändern.</translation>
    </message>
    <message>
        <source>The figures for every species of the game. Search at the top, click a heading to sort, and export what you see.</source>
        <translation>Die Zahlen zu jeder Art des Spiels. Suchen Sie oben, sortieren Sie mit einem Klick auf eine Überschrift, und exportieren Sie, was Sie sehen.</translation>
    </message>
    <message>
        <source>How many kills does this monster need? Luck has a part in the hit points (HP) that kills add, so the answer is a set of chances. Choose the monster and its victims at the side.</source>
        <translation>Wie viele Siege braucht dieses Monster? Bei den Trefferpunkten (TP), die Siege bringen, spielt Glück mit; die Antwort besteht also aus Chancen. Wählen Sie das Monster und seine Gegner an der Seite.</translation>
    </message>
    <message>
        <source>A gremlin that gets wet splits in two, and the halves share its hit points (HP). Gremlins shun light and steal the hero&apos;s powers, in each game a little differently.</source>
        <translation>Ein nasser Gremlin teilt sich, und die Hälften teilen sich seine Trefferpunkte (TP). Gremlins scheuen Licht und stehlen die Kräfte des Helden, in jedem Spiel etwas anders.</translation>
    </message>
    <message>
        <source>Lessons on chance, for a class that has never heard of NetHack. Present one, print its worksheets, or make your own.</source>
        <translation>Lektionen zum Zufall, für eine Klasse, die NetHack nicht kennt. Präsentieren Sie eine, drucken Sie Arbeitsblätter oder erstellen Sie eigene.</translation>
    </message>
    <message>
        <source>A pet attacks monsters by itself, and they strike back. See which ones could kill it, and what a polymorph, a magical change of form, would make of it.</source>
        <translation>Ein Haustier greift Monster von selbst an, und sie schlagen zurück. Sehen Sie, welche es töten könnten und was eine magische Verwandlung aus ihm machen würde.</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>There are no slides to print.</source>
        <translation>Es gibt keine Folien zum Drucken.</translation>
    </message>
    <message>
        <source>%1: answers and notes</source>
        <translation>%1: Antworten und Notizen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Notizen: %1</translation>
    </message>
    <message>
        <source>Worksheets are made of questions, and no slide has one.</source>
        <translation>Arbeitsblätter bestehen aus Fragen, und keine Folie hat eine.</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>Arbeitsblatt %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The pages could not be printed.</source>
        <translation>Die Seiten konnten nicht gedruckt werden.</translation>
    </message>
</context>
<context>
    <name>PasteQuestions</name>
    <message>
        <source>Another Game?</source>
        <translation>Anderes Spiel?</translation>
    </message>
    <message>
        <source>This line does not look like one from %1.</source>
        <translation>Diese Zeile scheint nicht aus %1 zu stammen.</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Which Species?</source>
        <translation>Welche Art?</translation>
    </message>
    <message>
        <source>What is “%1”? These fit its figures best:</source>
        <translation>Was ist „%1“? Diese passen am besten zu den Werten:</translation>
    </message>
    <message>
        <source>Which Pet?</source>
        <translation>Welches Haustier?</translation>
    </message>
    <message>
        <source>This fits more than one of your pets. Which is it about?</source>
        <translation>Das passt zu mehreren Ihrer Haustiere. Um welches geht es?</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1. %2 (%3)</source>
        <translation>%1. %2 (%3)</translation>
    </message>
</context>
<context>
    <name>PetActions</name>
    <message>
        <source>Follow pet</source>
        <translation>Haustier begleiten</translation>
    </message>
    <message>
        <source>Note its form</source>
        <translation>Form notieren</translation>
    </message>
    <message>
        <source>Note a reading</source>
        <translation>Messwert notieren</translation>
    </message>
    <message>
        <source>Change depth</source>
        <translation>Tiefe ändern</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1 (was wäre wenn)</translation>
    </message>
    <message>
        <source>Try something from here</source>
        <translation>Von hier aus probieren</translation>
    </message>
    <message>
        <source>What-if</source>
        <translation>Was wäre wenn</translation>
    </message>
</context>
<context>
    <name>PetNews</name>
    <message>
        <source>The messages also speak of %1. If that is this pet, give it that name and read them again.</source>
        <translation>Die Meldungen nennen auch %1. Wenn das dieses Haustier ist, geben Sie ihm den Namen und lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>It was polymorphed or drained of a level. Only a stethoscope&apos;s line can tell what it is now.</source>
        <translation>Es wurde verwandelt oder hat eine Stufe verloren. Nur die Zeile eines Stethoskops kann sagen, was es jetzt ist.</translation>
    </message>
    <message>
        <source>A sad feeling means that a pet died out of sight.</source>
        <translation>Ein trauriges Gefühl heißt, dass ein Haustier außer Sicht gestorben ist.</translation>
    </message>
    <message>
        <source>Noises tell of a fight out of sight, but not of a kill. None is counted for them.</source>
        <translation>Geräusche zeugen von einem Kampf außer Sicht, aber nicht von einem Sieg. Dafür wird keiner gezählt.</translation>
    </message>
    <message>
        <source>The hero was hallucinating, so those victims are unknown.</source>
        <translation>Der Held hat halluziniert, daher sind diese Gegner unbekannt.</translation>
    </message>
    <message>
        <source>The messages say that it died.</source>
        <translation>Laut den Meldungen ist es gestorben.</translation>
    </message>
    <message>
        <source>The newest status line cannot be read: &quot;%1&quot;.</source>
        <translation>Die neueste Statuszeile ist nicht lesbar: „%1“.</translation>
    </message>
    <message>
        <source>These messages make %1 entries, but the pet&apos;s history has room for only %2 more.</source>
        <translation>Diese Meldungen ergeben %1 Einträge, aber im Verlauf des Haustiers ist nur noch Platz für %2.</translation>
    </message>
    <message>
        <source>The pet had no name here, and is taken to be the one that the game calls %1.</source>
        <translation>Das Haustier hatte hier keinen Namen und gilt als das, das im Spiel %1 heißt.</translation>
    </message>
    <message>
        <source>A tame monster&apos;s status line seems to have a false name, as when you hallucinate. Its figures were taken for this pet&apos;s.</source>
        <translation>Die Statuszeile eines zahmen Monsters scheint einen falschen Namen zu haben, wie beim Halluzinieren. Ihre Zahlen gelten als die dieses Haustiers.</translation>
    </message>
    <message>
        <source>“%1” is no species of this game, so it counts as any victim of the floor.</source>
        <translation>„%1“ ist keine Art dieses Spiels und zählt daher als beliebiges Opfer der Ebene.</translation>
    </message>
</context>
<context>
    <name>PetPanel</name>
    <message>
        <source>Paste the game&apos;s messages</source>
        <translation>Spielmeldungen einfügen</translation>
    </message>
    <message>
        <source>Paste the game&apos;s messages or a stethoscope&apos;s line. Ctrl+V and a middle click do the same.</source>
        <translation>Meldungen des Spiels oder die Zeile eines Stethoskops einfügen. Strg+V und ein Mittelklick tun dasselbe.</translation>
    </message>
    <message>
        <source>Open a compact window that stays on top</source>
        <translation>Ein kleines Fenster öffnen, das im Vordergrund bleibt</translation>
    </message>
    <message>
        <source>Try something from here</source>
        <translation>Von hier aus probieren</translation>
    </message>
    <message>
        <source>Try something from here, on a copy in its likeliest state. Its own record stays as it is.</source>
        <translation>Von hier aus etwas probieren, an einer Kopie im wahrscheinlichsten Zustand. Sein eigener Verlauf bleibt, wie er ist.</translation>
    </message>
</context>
<context>
    <name>PetText</name>
    <message>
        <source>Kills something</source>
        <translation>Besiegt etwas</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Its level and HP are known, so there is one state to start from.</source>
        <translation>Stufe und TP sind bekannt, also gibt es genau einen Anfangszustand.</translation>
    </message>
    <message>
        <source>It may be any newborn of depth %1 and a level %2 hero. Nobody saw its dice, so every roll is kept, each with its chance.</source>
        <translation>Es kann jedes Neugeborene der Tiefe %1 bei Heldenstufe %2 sein. Niemand sah seine Würfel, also bleibt jeder Wurf mit seiner Chance erhalten.</translation>
    </message>
    <message>
        <source>The victim may be any that turns up at depth %1.</source>
        <translation>Der Gegner kann jeder sein, der in Tiefe %1 auftaucht.</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>Das ändert nichts.</translation>
    </message>
    <message>
        <source>On average its maximum HP goes from %1 to %2, and its level from %3 to %4.</source>
        <translation>Im Mittel gehen seine maximalen TP von %1 auf %2 und seine Stufe von %3 auf %4.</translation>
    </message>
    <message>
        <source>The chance that it is %1 by now is %2.</source>
        <translation>Mit einer Chance von %2 ist es inzwischen %1.</translation>
    </message>
    <message>
        <source>The chance that it died on growing into a genocided form is %1.</source>
        <translation>Mit einer Chance von %1 starb es beim Heranwachsen zu einer ausgerotteten Form.</translation>
    </message>
    <message>
        <source>That was certain already, so the odds stay as they were.</source>
        <translation>Das war schon sicher, also bleiben die Chancen, wie sie waren.</translation>
    </message>
    <message>
        <source>Beforehand this had a chance of %1.</source>
        <translation>Vorher hatte das eine Chance von %1.</translation>
    </message>
    <message>
        <source>It leaves one state, so its level and HP are now known.</source>
        <translation>Es bleibt ein Zustand, also sind Stufe und TP jetzt bekannt.</translation>
    </message>
    <message>
        <source>It rules out the luckiest rolls: the average maximum HP falls from %1 to %2.</source>
        <translation>Das schließt die glücklichsten Würfe aus: Die maximalen TP fallen im Mittel von %1 auf %2.</translation>
    </message>
    <message>
        <source>It rules out the unluckiest rolls: the average maximum HP rises from %1 to %2.</source>
        <translation>Das schließt die schlechtesten Würfe aus: Die maximalen TP steigen im Mittel von %1 auf %2.</translation>
    </message>
    <message>
        <source>Probably %1</source>
        <translation>Wohl %1</translation>
    </message>
    <message>
        <source>%1, probably %2</source>
        <translation>%1, wohl %2</translation>
    </message>
    <message>
        <source>It died on growing into a genocided form</source>
        <translation>Es starb beim Heranwachsen zu einer ausgerotteten Form</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>%1 to %2 HP</source>
        <translation>%1 bis %2 TP</translation>
    </message>
    <message>
        <source>Level %1, with %2</source>
        <translation>Stufe %1, mit %2</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 von %2 TP</translation>
    </message>
    <message>
        <source>%1–%2 HP</source>
        <translation>%1–%2 TP</translation>
    </message>
    <message>
        <source>Seen in a form of another game</source>
        <translation>In einer Form eines anderen Spiels gesehen</translation>
    </message>
    <message>
        <source>Grew into %1</source>
        <translation>Wuchs zu %1 heran</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Seen as %1</source>
        <translation>Gesehen als %1</translation>
    </message>
    <message>
        <source>Stethoscope: level %1, HP %2(%3)</source>
        <translation>Stethoskop: Stufe %1, TP %2(%3)</translation>
    </message>
    <message>
        <source>Depth %1, hero&apos;s level %2</source>
        <translation>Tiefe %1, Heldenstufe %2</translation>
    </message>
    <message>
        <source>Starts as %1</source>
        <translation>Beginnt als %1</translation>
    </message>
    <message>
        <source>The place decides who turns up from here on, and at what level. The pet&apos;s own odds stay as they were.</source>
        <translation>Der Ort bestimmt, wer von nun an auftaucht und auf welcher Stufe. Die Chancen des Haustiers bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>The earlier entries cannot explain this reading. A stethoscope is always right, so the odds start again from it.</source>
        <translation>Die früheren Einträge erklären diesen Messwert nicht. Ein Stethoskop hat immer recht, also beginnen die Chancen hier neu.</translation>
    </message>
    <message>
        <source>This cannot be, since it died on growing into a genocided form.</source>
        <translation>Das kann nicht sein, denn es starb beim Heranwachsen zu einer ausgerotteten Form.</translation>
    </message>
    <message>
        <source>This cannot be: after the earlier entries it is %1 of level %2 or more, whatever it rolled.</source>
        <translation>Das kann nicht sein: Nach den früheren Einträgen ist es bei jedem Wurf %1 der Stufe %2 oder mehr.</translation>
    </message>
    <message>
        <source>Whatever it rolled, it now has level %1 and %2 HP.</source>
        <translation>Bei jedem Wurf hat es jetzt Stufe %1 und %2 TP.</translation>
    </message>
    <message>
        <source>%3, most likely at level %1 (%2)</source>
        <translation>%3, am ehesten auf Stufe %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>The entries so far are not enough for this, so %n kills out of sight were added.</source>
        <translation>
            <numerusform>Die bisherigen Einträge reichen dafür nicht, also wurde %n Sieg außer Sicht ergänzt.</numerusform>
            <numerusform>Die bisherigen Einträge reichen dafür nicht, also wurden %n Siege außer Sicht ergänzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be, since it would die on becoming %1, which is genocided.</source>
        <translation>Das kann nicht sein, denn %1 ist ausgerottet, und es würde beim Heranwachsen sterben.</translation>
    </message>
    <message>
        <source>This cannot be: it was %1 before its last event already.</source>
        <translation>Das kann nicht sein: Es war schon vor seinem letzten Ereignis %1.</translation>
    </message>
    <message>
        <source>Turned into %1</source>
        <translation>Wurde zu %1</translation>
    </message>
    <message>
        <source>Polymorphed in another game</source>
        <translation>In einem anderen Spiel verwandelt</translation>
    </message>
    <message>
        <source>Lost a level</source>
        <translation>Hat eine Stufe verloren</translation>
    </message>
    <message>
        <source>It has a level less, and 2d6 less maximum HP. It keeps its form.</source>
        <translation>Es hat eine Stufe und 2d6 maximale TP weniger. Seine Form behält es.</translation>
    </message>
    <message>
        <source>This cannot be, since its kind cannot be drained.</source>
        <translation>Das kann nicht sein, denn seiner Art lässt sich keine Stufe entziehen.</translation>
    </message>
    <message>
        <source>That form or that event is not in the model of %1, so this entry is left out.</source>
        <translation>Diese Form oder dieses Ereignis fehlt im Modell von %1, daher zählt der Eintrag nicht.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>%1: the name of a picture must end in .png, .svg or .pdf.</source>
        <translation>%1: Der Name eines Bildes muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>Das Bild konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>The picture would be %1 × %2 pixels, and the most is %3 a side. Save it as SVG, which has no such limit.</source>
        <translation>Das Bild hätte %1 × %2 Pixel, erlaubt sind höchstens %3 je Seite. Speichern Sie es als SVG, das keine solche Grenze hat.</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>90% of cases</source>
        <translation>90 % der Fälle</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50 %</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>its forms run in a loop</source>
        <translation>seine Formen bilden eine Schleife</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Chance, %</translation>
    </message>
</context>
<context>
    <name>PolymorphSection</name>
    <message>
        <source>Polymorph, or a lost level</source>
        <translation>Verwandlung oder Stufenverlust</translation>
    </message>
    <message>
        <source>Polymorph it</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Lose a level</source>
        <translation>Stufe verlieren</translation>
    </message>
    <message>
        <source>Choose a form…</source>
        <translation>Form wählen…</translation>
    </message>
</context>
<context>
    <name>PolymorphText</name>
    <message>
        <source>a trap</source>
        <translation>eine Falle</translation>
    </message>
    <message>
        <source>a wand</source>
        <translation>einen Zauberstab</translation>
    </message>
    <message>
        <source>a thrown potion</source>
        <translation>einen geworfenen Trank</translation>
    </message>
    <message>
        <source>the spell</source>
        <translation>den Zauber</translation>
    </message>
    <message>
        <source>A shapeshifter&apos;s forms are not modelled</source>
        <translation>Die Formen eines Gestaltwandlers sind nicht modelliert</translation>
    </message>
    <message>
        <source>It cannot be polymorphed</source>
        <translation>Es lässt sich nicht verwandeln</translation>
    </message>
    <message>
        <source>A new form %1, unchanged %2, dead %3</source>
        <translation>Neue Form %1, unverändert %2, tot %3</translation>
    </message>
    <message>
        <source>Its magic resistance of %1 shrugs it off %2 of the time.</source>
        <translation>Seine Magieresistenz von %1 wehrt sie zu %2 ab.</translation>
    </message>
    <message>
        <source>If it takes hold, the shock kills 1 time in 25.</source>
        <translation>Wenn sie wirkt, tötet der Schock in 1 von 25 Fällen.</translation>
    </message>
    <message>
        <source>The form is drawn from %1 species, all as likely, whatever the depth.</source>
        <translation>Die Form wird aus %1 Arten gezogen, alle gleich wahrscheinlich, in jeder Tiefe.</translation>
    </message>
    <message>
        <source>Of the forms, %1 do more damage than its %2 a turn, and %3 have a higher cap than its level %4.</source>
        <translation>Von den Formen machen %1 mehr Schaden als seine %2 pro Zug, und %3 haben ein höheres Maximum als seine Stufe %4.</translation>
    </message>
    <message>
        <source>Its HP is rolled afresh.</source>
        <translation>Seine TP werden neu gewürfelt.</translation>
    </message>
    <message>
        <source>Its HP is scaled by the change of level, so a frail monster stays frail.</source>
        <translation>Seine TP werden mit der Stufe umgerechnet, ein schwaches Monster bleibt also schwach.</translation>
    </message>
    <message>
        <source>Worn gear is left out, and so is whether the form can live where it stands.</source>
        <translation>Getragene Ausrüstung zählt nicht, und auch nicht, ob die Form dort leben kann, wo sie steht.</translation>
    </message>
    <message>
        <source>A shapeshifter draws its forms from lists of its own, which are not modelled. It never dies of the shock.</source>
        <translation>Ein Gestaltwandler zieht seine Formen aus eigenen Listen, die nicht modelliert sind. Er stirbt nie am Schock.</translation>
    </message>
    <message>
        <source>It has a newborn&apos;s level in its new form: level %1 → %2, max HP %3 → %4.</source>
        <translation>In der neuen Form hat es die Stufe eines Neugeborenen: Stufe %1 → %2, max. TP %3 → %4.</translation>
    </message>
    <message>
        <source>It gets its own form again, so nothing changes.</source>
        <translation>Es bekommt wieder die eigene Form, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>It resists magic, so no polymorph changes it.</source>
        <translation>Es widersteht Magie, daher ändert es keine Verwandlung.</translation>
    </message>
    <message>
        <source>Its magic resistance shrugs the polymorph off.</source>
        <translation>Seine Magieresistenz wehrt die Verwandlung ab.</translation>
    </message>
    <message>
        <source>It dies of the shock, as 1 in 25 do unless it was a trap.</source>
        <translation>Es stirbt am Schock, wie 1 von 25, wenn es keine Falle war.</translation>
    </message>
    <message>
        <source>This species always keeps its form.</source>
        <translation>Diese Art behält immer ihre Form.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Average HP</source>
        <translation>Mittlere TP</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>Schaden pro Zug</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Chance, %</translation>
    </message>
    <message numerus="yes">
        <source>Within %n tries it gets one of them with chance %1.</source>
        <translation>
            <numerusform>In %n Versuch bekommt es eine davon mit einer Chance von %1.</numerusform>
            <numerusform>In %n Versuchen bekommt es eine davon mit einer Chance von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It dies first with chance %1.</source>
        <translation>Mit einer Chance von %1 stirbt es vorher.</translation>
    </message>
    <message numerus="yes">
        <source>Among %n clones, at least one gets one with chance %1.</source>
        <translation>
            <numerusform>Bei %n Klon bekommt er eine mit einer Chance von %1.</numerusform>
            <numerusform>Unter %n Klonen bekommt mindestens einer eine mit einer Chance von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A trap never kills. Such traps are made from depth 8, and only a try that springs one counts: a monster escapes a trap that it knows 3 times in 4.</source>
        <translation>Eine Falle tötet nie. Solche Fallen gibt es ab Tiefe 8, und nur ein Versuch, der sie auslöst, zählt: Einer bekannten Falle entgeht ein Monster in 3 von 4 Fällen.</translation>
    </message>
    <message>
        <source>In a new form a monster loses the levels that it has earned, and has a newborn&apos;s for depth %1 and a level %2 hero.</source>
        <translation>In einer neuen Form verliert ein Monster die erworbenen Stufen und hat die eines Neugeborenen in Tiefe %1 bei Heldenstufe %2.</translation>
    </message>
    <message>
        <source>Its egg gives %1.</source>
        <translation>Aus seinem Ei schlüpft: %1.</translation>
    </message>
    <message>
        <source>An egg laid in this form gives %1, but 1 time in %3 it gives %2.</source>
        <translation>Aus einem in dieser Form gelegten Ei schlüpft: %1. In 1 von %3 Fällen aber: %2.</translation>
    </message>
</context>
<context>
    <name>Preprocessor</name>
    <message>
        <source>includes are nested more than %1 deep, which is the limit.</source>
        <translation>Includes sind tiefer als %1 Ebenen verschachtelt; das ist die Grenze.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Dieser Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This #if has no #endif.</source>
        <translation>Dieses #if hat kein #endif.</translation>
    </message>
    <message>
        <source>this line has more than %1 words and marks, which is the limit.</source>
        <translation>Diese Zeile hat mehr als %1 Wörter und Zeichen; das ist die Grenze.</translation>
    </message>
    <message>
        <source>#%1 is passed over.</source>
        <translation>#%1 wird übergangen.</translation>
    </message>
    <message>
        <source>#if is nested more than %1 deep, which is the limit.</source>
        <translation>#if ist tiefer als %1 Ebenen verschachtelt; das ist die Grenze.</translation>
    </message>
    <message>
        <source>This #%1 has no #if.</source>
        <translation>Dieses #%1 hat kein #if.</translation>
    </message>
    <message>
        <source>The condition &quot;%1&quot; is not understood, and counts as false.</source>
        <translation>Die Bedingung „%1“ wird nicht verstanden und gilt als falsch.</translation>
    </message>
    <message>
        <source>%1 is not in this tree, so what it defines is unknown.</source>
        <translation>%1 fehlt in diesem Quelltext, daher ist unbekannt, was die Datei definiert.</translation>
    </message>
    <message>
        <source>it includes more than 16 MB, which is the limit.</source>
        <translation>Die Datei bindet mehr als 16 MB ein; das ist die Grenze.</translation>
    </message>
    <message>
        <source>This comment hides an entry and runs on into another comment. Is its */ missing?</source>
        <translation>Dieser Kommentar verbirgt einen Eintrag und läuft in einen anderen Kommentar hinein. Fehlt sein */?</translation>
    </message>
    <message>
        <source>it includes more than %1 files, which is the limit.</source>
        <translation>Die Datei bindet mehr als %1 Dateien ein; das ist die Grenze.</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Stethoscope</source>
        <translation>Stethoskop</translation>
    </message>
    <message>
        <source>In “HP 9(12)”, the maximum is 12.</source>
        <translation>In „HP 9(12)“ ist 12 das Maximum.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>The threshold is %1. Max HP is past it already, so there is no gain.</source>
        <translation>Die Schwelle ist %1. Die max. TP liegen schon darüber, daher gibt es keinen Zuwachs.</translation>
    </message>
    <message>
        <source>The threshold is %1, so the gain is cut to %2: max HP %3 → %4.</source>
        <translation>Die Schwelle ist %1, daher wird der Zuwachs auf %2 gekappt: max. TP %3 → %4.</translation>
    </message>
    <message>
        <source>Max HP %1 → %2. The threshold is %3.</source>
        <translation>Max. TP %1 → %2. Die Schwelle ist %3.</translation>
    </message>
    <message>
        <source>%1 is not above %2: no new level.</source>
        <translation>%1 liegt nicht über %2: keine neue Stufe.</translation>
    </message>
    <message>
        <source>%1 is above %2.</source>
        <translation>%1 liegt über %2.</translation>
    </message>
    <message>
        <source>It reaches level %1.</source>
        <translation>Es erreicht Stufe %1.</translation>
    </message>
    <message>
        <source>It becomes %1 at level %2.</source>
        <translation>Es wird auf Stufe %2 zu %1.</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2): it grows up.</source>
        <translation>Das reicht für %1 (Grundstufe %2): Es wächst heran.</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2), the next form of a female: it grows up.</source>
        <translation>Das reicht für %1 (Grundstufe %2), die nächste Form eines Weibchens: Es wächst heran.</translation>
    </message>
    <message>
        <source>That is enough for %1 (base level %2), its next form by magic: it grows up.</source>
        <translation>Das reicht für %1 (Grundstufe %2), seine nächste Form durch Magie: Es wächst heran.</translation>
    </message>
    <message>
        <source>That form is always %1, so its sex changes.</source>
        <translation>Diese Form ist immer %1, daher wechselt sein Geschlecht.</translation>
    </message>
    <message>
        <source>But its limit is %1, so it stays at level %2.</source>
        <translation>Aber seine Grenze ist %1, daher bleibt es auf Stufe %2.</translation>
    </message>
    <message>
        <source>Grownups raises no level above %1.</source>
        <translation>Grownups erhöht keine Stufe über %1.</translation>
    </message>
    <message>
        <source>The point above the threshold is taken back: max HP %1.</source>
        <translation>Der Punkt über der Schwelle wird zurückgenommen: max. TP %1.</translation>
    </message>
    <message>
        <source>A level-up cuts max HP to the ceiling: %1 → %2.</source>
        <translation>Ein Aufstieg kappt die max. TP auf den Höchstwert: %1 → %2.</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses only below level %1 (base %2 + %3), and it is level %4.</source>
        <translation>Ein Haustier profitiert von Geisterleichen nur unter Stufe %1 (Grundstufe %2 + %3), und es hat Stufe %4.</translation>
    </message>
    <message>
        <source>Jelly first lifts it to one level short of %1: %2 → %3. (In the game, only if none is on the floor.)</source>
        <translation>Gelée royale hebt es zuerst auf eine Stufe unter %1: %2 → %3. (Im Spiel nur, wenn es auf der Ebene keine gibt.)</translation>
    </message>
    <message>
        <source>It has no form that comes by magic, so nothing happens.</source>
        <translation>Es hat keine Form, die durch Magie entsteht, daher passiert nichts.</translation>
    </message>
    <message>
        <source>%1 at level 0</source>
        <translation>%1 auf Stufe 0</translation>
    </message>
    <message>
        <source>%1 (a golem&apos;s max HP, ending in 9)</source>
        <translation>%1 (max. TP eines Golems, mit Endziffer 9)</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 on its home plane</source>
        <translation>%1 × %2 = %3 auf seiner Heimatebene</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1, the base level of its next form</source>
        <translation>%1, die Grundstufe seiner nächsten Form</translation>
    </message>
    <message>
        <source>%1, as for every player monster</source>
        <translation>%1, wie bei jedem Spielermonster</translation>
    </message>
    <message>
        <source>%1, the lowest that a limit can be</source>
        <translation>%1, die niedrigste mögliche Grenze</translation>
    </message>
    <message>
        <source>%1, the highest that a limit can be</source>
        <translation>%1, die höchste mögliche Grenze</translation>
    </message>
    <message>
        <source>%1, as for every base level above %2</source>
        <translation>%1, wie bei jeder Grundstufe über %2</translation>
    </message>
    <message>
        <source>In the game an animal drinks no potions.</source>
        <translation>Im Spiel trinken Tiere keine Tränke.</translation>
    </message>
    <message>
        <source>In the game the mindless drink no potions.</source>
        <translation>Im Spiel trinken Wesen ohne Verstand keine Tränke.</translation>
    </message>
    <message>
        <source>In the game the handless drink no potions.</source>
        <translation>Im Spiel trinken Wesen ohne Hände keine Tränke.</translation>
    </message>
    <message>
        <source>In the game only meat eaters eat wraiths.</source>
        <translation>Im Spiel fressen nur Fleischfresser Geister.</translation>
    </message>
    <message>
        <source>Jelly only works on a species with a next form by magic, such as 5.0.0&apos;s killer bee.</source>
        <translation>Gelée royale wirkt nur bei Arten mit einer nächsten Form durch Magie, etwa killer bee in 5.0.0.</translation>
    </message>
    <message>
        <source>In this game jelly makes nothing grow.</source>
        <translation>In diesem Spiel lässt Gelée royale nichts wachsen.</translation>
    </message>
    <message>
        <source>In this game a vampire refuses a wraith corpse, which has no blood.</source>
        <translation>In diesem Spiel verschmäht ein Vampir eine Geisterleiche, denn sie hat kein Blut.</translation>
    </message>
    <message>
        <source>A victim of level 0 always counts as a roll of 1.</source>
        <translation>Ein Gegner der Stufe 0 zählt immer als Wurf von 1.</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides (the victim&apos;s level plus 1).</source>
        <translation>Würfelt %1 mit einem Würfel von %2 Seiten (Gegnerstufe plus 1).</translation>
    </message>
    <message>
        <source>It heals %1 HP (a second roll, from 0 to %2).</source>
        <translation>Es heilt %1 TP (ein zweiter Wurf, von 0 bis %2).</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides: max HP %3 → %4.</source>
        <translation>Würfelt %1 mit einem Würfel von %2 Seiten: max. TP %3 → %4.</translation>
    </message>
    <message>
        <source>Rolls %1 and %3, on dice of %2 and %4 sides: max HP %5 → %6.</source>
        <translation>Würfelt %1 und %3, mit Würfeln von %2 und %4 Seiten: max. TP %5 → %6.</translation>
    </message>
    <message>
        <source>That species is wiped out (genocided), so it dies and leaves no corpse.</source>
        <translation>Diese Art ist ausgerottet, also stirbt es und hinterlässt keine Leiche.</translation>
    </message>
    <message>
        <source>%1, one and a half times its base level of %2</source>
        <translation>%1, das Anderthalbfache seiner Grundstufe %2</translation>
    </message>
    <message>
        <source>%1, one and a half times its base level of %2, rounded down</source>
        <translation>%1, das Anderthalbfache seiner Grundstufe %2, abgerundet</translation>
    </message>
    <message>
        <source>%1, its base level of %2 times %3</source>
        <translation>%1, seine Grundstufe %2 mal %3</translation>
    </message>
    <message>
        <source>A gain of 1 HP raises only the maximum.</source>
        <translation>Ein Gewinn von 1 TP hebt nur das Maximum.</translation>
    </message>
    <message>
        <source>One that is not tame takes its next form at any level: it becomes %1.</source>
        <translation>Wer nicht zahm ist, nimmt die nächste Form auf jeder Stufe an: Es wird zu %1.</translation>
    </message>
    <message>
        <source>It is not tame, so any kill is enough for a level.</source>
        <translation>Es ist nicht zahm, also reicht jeder Sieg für eine Stufe.</translation>
    </message>
    <message>
        <source>Grownups follows maximum HP only up to %1, so it stays there.</source>
        <translation>Grownups folgt den maximalen TP nur bis %1, also bleiben sie dort.</translation>
    </message>
    <message>
        <source>This species never grows.</source>
        <translation>Diese Art wächst nie.</translation>
    </message>
    <message>
        <source>Nothing changes a monster above level %1.</source>
        <translation>Über Stufe %1 ändert nichts mehr ein Monster.</translation>
    </message>
    <message>
        <source>Its max HP of %1 is more than one hit die (%3) below the threshold of %2, so any kill counts.</source>
        <translation>Seine max. TP von %1 liegen mehr als einen Trefferwürfel (%3) unter der Schwelle von %2, also zählt jeder Sieg.</translation>
    </message>
    <message>
        <source>The victim&apos;s level %1, plus the Healer&apos;s bonus of %2,</source>
        <translation>Die Stufe %1 des Gegners, plus der Heilerbonus von %2,</translation>
    </message>
    <message>
        <source>The victim&apos;s level %1</source>
        <translation>Die Stufe %1 des Gegners</translation>
    </message>
    <message>
        <source>%1 is high enough for its own level %2, whatever the dice: the kill counts.</source>
        <translation>%1 reicht für seine eigene Stufe %2, bei jedem Wurf: Der Sieg zählt.</translation>
    </message>
    <message>
        <source>%1 is too low for its own level %2, whatever the dice: the kill does not count.</source>
        <translation>%1 ist für seine eigene Stufe %2 zu niedrig, bei jedem Wurf: Der Sieg zählt nicht.</translation>
    </message>
    <message>
        <source>%1 and a roll of %2 on two dice of %3 sides make %4. That is above its own level %5: the kill counts.</source>
        <translation>%1 und eine %2 mit zwei Würfeln zu %3 Seiten ergeben %4. Das liegt über seiner eigenen Stufe %5: Der Sieg zählt.</translation>
    </message>
    <message>
        <source>%1 and a roll of %2 on two dice of %3 sides make %4. That is not above its own level %5: the kill does not count.</source>
        <translation>%1 und eine %2 mit zwei Würfeln zu %3 Seiten ergeben %4. Das liegt nicht über seiner eigenen Stufe %5: Der Sieg zählt nicht.</translation>
    </message>
    <message>
        <source>It gains %1 HP: max HP %2 → %3.</source>
        <translation>Es gewinnt %1 TP: max. TP %2 → %3.</translation>
    </message>
    <message>
        <source>Beast Mastery raises the gain to %1 HP: max HP %2 → %3.</source>
        <translation>Tierkunde hebt den Zuwachs auf %1 TP: max. TP %2 → %3.</translation>
    </message>
    <message>
        <source>With a hit die of %4 sides it gains %1 HP: max HP %2 → %3.</source>
        <translation>Mit einem Trefferwürfel von %4 Seiten gewinnt es %1 TP: max. TP %2 → %3.</translation>
    </message>
    <message>
        <source>The threshold is %1.</source>
        <translation>Die Schwelle ist %1.</translation>
    </message>
    <message>
        <source>The level that is refused costs it 1 HP: max HP %1.</source>
        <translation>Die verweigerte Stufe kostet es 1 TP: max. TP %1.</translation>
    </message>
    <message>
        <source>A victim of level %1 is too weak to give more than 1.</source>
        <translation>Ein Gegner der Stufe %1 ist zu schwach, um mehr als 1 zu bringen.</translation>
    </message>
    <message>
        <source>Rolls %1 on a die of %2 sides (the victim&apos;s level %3 less its own).</source>
        <translation>Würfelt eine %1 mit einem Würfel von %2 Seiten (Stufe %3 des Gegners minus die eigene).</translation>
    </message>
    <message>
        <source>First credit. %1</source>
        <translation>Erste Gutschrift. %1</translation>
    </message>
    <message>
        <source>Second credit. %1</source>
        <translation>Zweite Gutschrift. %1</translation>
    </message>
    <message>
        <source>Magic gives the step of its par, with no dice: max HP %1 → %2.</source>
        <translation>Magie bringt ohne Würfel den Schritt seines Solls: max. TP %1 → %2.</translation>
    </message>
    <message>
        <source>Its limit is %1, so it gains no level.</source>
        <translation>Seine Grenze ist %1, also steigt es nicht auf.</translation>
    </message>
    <message>
        <source>Max HP %1 → %2, of at most %3.</source>
        <translation>Max. TP %1 → %2, von höchstens %3.</translation>
    </message>
    <message>
        <source>Kills and magic raise its max HP only up to %1.</source>
        <translation>Siege und Magie heben seine max. TP nur bis %1.</translation>
    </message>
    <message>
        <source>Its max HP is past the threshold, so only a much larger roll would raise it.</source>
        <translation>Seine max. TP liegen über der Schwelle, also würde sie nur ein viel höherer Wurf heben.</translation>
    </message>
    <message>
        <source>The new form has another par, and it keeps its surplus over that: max HP %1 → %2.</source>
        <translation>Die neue Form hat ein anderes Soll, und es behält seinen Überschuss darüber: max. TP %1 → %2.</translation>
    </message>
    <message>
        <source>%1 × %2 = %3 (from a golem&apos;s fixed HP of %4)</source>
        <translation>%1 × %2 = %3 (aus den festen %4 TP eines Golems)</translation>
    </message>
    <message>
        <source>%4 + %1 × %2 = %3</source>
        <translation>%4 + %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 (a tenth above its fixed HP of %2)</source>
        <translation>%1 (ein Zehntel über seinen festen %2 TP)</translation>
    </message>
    <message>
        <source>%3 (%1 × %2, times its HP scale)</source>
        <translation>%3 (%1 × %2, mal sein TP-Faktor)</translation>
    </message>
    <message>
        <source>%1: the Healer&apos;s bonus of %2 on top of %3</source>
        <translation>%1: der Heilerbonus von %2 zusätzlich zu %3</translation>
    </message>
    <message>
        <source>%1, which the game sets for this species</source>
        <translation>%1, was das Spiel für diese Art festlegt</translation>
    </message>
    <message>
        <source>%1, by the hero&apos;s Insight</source>
        <translation>%1, nach der Einsicht des Helden</translation>
    </message>
    <message>
        <source>%1, its own base level</source>
        <translation>%1, seine eigene Grundstufe</translation>
    </message>
    <message>
        <source>%1, the highest that magic gives</source>
        <translation>%1, das Höchste, was Magie bringt</translation>
    </message>
    <message>
        <source>%1 (to reach its par of %3 plus %2)</source>
        <translation>%1 (um sein Soll von %3 plus %2 zu erreichen)</translation>
    </message>
    <message>
        <source>At level 0 it has no level to lose, so it dies.</source>
        <translation>Auf Stufe 0 hat es keine Stufe zu verlieren und stirbt.</translation>
    </message>
    <message>
        <source>The drain takes 2d6 HP, which is all that it has.</source>
        <translation>Der Entzug nimmt 2d6 TP, und mehr hat es nicht.</translation>
    </message>
    <message>
        <source>Level %1 → %2, and 2d6 from its HP: max HP %3 → %4. It never shrinks back to an earlier form.</source>
        <translation>Stufe %1 → %2, und 2d6 von seinen TP: max. TP %3 → %4. Es schrumpft nie zu einer früheren Form.</translation>
    </message>
    <message>
        <source>Its kind cannot be drained, so nothing changes.</source>
        <translation>Seiner Art lässt sich keine Stufe entziehen, also ändert sich nichts.</translation>
    </message>
    <message>
        <source>This is not modelled for %1, so it changes nothing here.</source>
        <translation>Das ist für %1 nicht modelliert und ändert hier nichts.</translation>
    </message>
</context>
<context>
    <name>ReportTables</name>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Regeln von</translation>
    </message>
    <message>
        <source>Grows up at</source>
        <translation>Wächst ab</translation>
    </message>
    <message>
        <source>Final form</source>
        <translation>Endform</translation>
    </message>
    <message>
        <source>Mean kills</source>
        <translation>Ø Siege</translation>
    </message>
    <message>
        <source>Form by wraiths</source>
        <translation>Form durch Geister</translation>
    </message>
    <message>
        <source>Form by potions</source>
        <translation>Form durch Tränke</translation>
    </message>
    <message>
        <source>Grows into</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>At level</source>
        <translation>Ab Stufe</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>if female</source>
        <translation>falls weiblich</translation>
    </message>
    <message>
        <source>by magic</source>
        <translation>durch Magie</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>HP at the cap</source>
        <translation>TP am Maximum</translation>
    </message>
    <message>
        <source>Eats wraiths</source>
        <translation>Frisst Geister</translation>
    </message>
    <message>
        <source>Drinks potions</source>
        <translation>Trinkt Tränke</translation>
    </message>
    <message>
        <source>First form</source>
        <translation>Erste Form</translation>
    </message>
    <message>
        <source>All forms</source>
        <translation>Alle Formen</translation>
    </message>
    <message>
        <source>Likely pet</source>
        <translation>Übliches Haustier</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Erste Stufe</translation>
    </message>
    <message>
        <source>Mean kills are of level %1 victims, up to the cap.</source>
        <translation>Die mittleren Siege gelten für Gegner der Stufe %1, bis zum Maximum.</translation>
    </message>
    <message>
        <source>For a typical monster.</source>
        <translation>Für ein typisches Monster.</translation>
    </message>
    <message>
        <source>For a typical monster of the first form.</source>
        <translation>Für ein typisches Monster der ersten Form.</translation>
    </message>
    <message>
        <source>There are no victims, so no mean kills.</source>
        <translation>Es gibt keine Gegner und daher keine mittleren Siege.</translation>
    </message>
    <message>
        <source>Mean kills are of victims that average level %1, up to the cap.</source>
        <translation>Die mittleren Siege gelten für Gegner der mittleren Stufe %1, bis zum Maximum.</translation>
    </message>
    <message>
        <source>Damage a turn</source>
        <translation>Schaden pro Zug</translation>
    </message>
    <message>
        <source>Damage a turn is its average at the cap, without gear, against armor class %1.</source>
        <translation>Schaden pro Zug ist das Mittel am Maximum, ohne Ausrüstung, gegen Rüstungsklasse %1.</translation>
    </message>
    <message>
        <source>Damage a turn is not modelled for this game.</source>
        <translation>Schaden pro Zug ist für dieses Spiel nicht modelliert.</translation>
    </message>
    <message>
        <source>Kills end at the cap. Wraith corpses and potions have limits of their own, which may be higher or lower.</source>
        <translation>Siege enden am Maximum. Geisterleichen und Tränke haben eigene Grenzen, die höher oder niedriger liegen können.</translation>
    </message>
</context>
<context>
    <name>RuleFields</name>
    <message>
        <source>HP has a ceiling</source>
        <translation>TP haben eine Obergrenze</translation>
    </message>
    <message>
        <source>Wraith corpses have a limit</source>
        <translation>Geisterleichen haben eine Grenze</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>A new form can change its sex</source>
        <translation>Eine neue Form kann das Geschlecht ändern</translation>
    </message>
    <message>
        <source>HP from a magical gain</source>
        <translation>TP durch magischen Aufstieg</translation>
    </message>
    <message>
        <source>Royal jelly makes a queen bee</source>
        <translation>Gelée royale führt zu queen bee</translation>
    </message>
    <message>
        <source>An unhurt pet attacks up to</source>
        <translation>Ein unverletztes Haustier greift an bis</translation>
    </message>
    <message>
        <source>its level + %1</source>
        <translation>eigene Stufe + %1</translation>
    </message>
    <message>
        <source>Random monsters are drawn</source>
        <translation>Auswahl zufälliger Monster</translation>
    </message>
    <message>
        <source>by difficulty</source>
        <translation>nach Schwierigkeit</translation>
    </message>
    <message>
        <source>in its own way</source>
        <translation>auf eigene Weise</translation>
    </message>
    <message>
        <source>Hit dice at birth</source>
        <translation>Trefferwürfel bei der Geburt</translation>
    </message>
    <message>
        <source>Adult dragons have their own HP rule</source>
        <translation>Erwachsene Drachen haben eine eigene TP-Regel</translation>
    </message>
    <message>
        <source>A Rider&apos;s extra HP</source>
        <translation>Zusätzliche TP eines Reiters</translation>
    </message>
    <message>
        <source>Extra HP of demon lords and princes</source>
        <translation>Zusätzliche TP von Dämonenfürsten und -prinzen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>A player monster&apos;s level</source>
        <translation>Stufe eines Spielermonsters</translation>
    </message>
    <message>
        <source>like any other&apos;s</source>
        <translation>wie bei allen anderen</translation>
    </message>
    <message>
        <source>random, by hero and depth</source>
        <translation>zufällig, nach Held und Tiefe</translation>
    </message>
    <message>
        <source>near the hero&apos;s, with more HP</source>
        <translation>nahe der des Helden, mit mehr TP</translation>
    </message>
    <message>
        <source>A mummy wrapping fits</source>
        <translation>Eine Mumienbinde passt</translation>
    </message>
    <message>
        <source>humanoids, small to huge</source>
        <translation>Humanoiden, klein bis riesig</translation>
    </message>
    <message>
        <source>as a cloak does</source>
        <translation>wie ein Umhang</translation>
    </message>
    <message>
        <source>Metal eaters pass bars</source>
        <translation>Metallfresser passieren Gitter</translation>
    </message>
    <message>
        <source>All clingers avoid holes</source>
        <translation>Alle haftenden Wesen meiden Löcher</translation>
    </message>
    <message>
        <source>A polymorphed hero carries at least 1</source>
        <translation>Ein verwandelter Held trägt mindestens 1</translation>
    </message>
    <message>
        <source>Plain and empty attacks give experience</source>
        <translation>Einfache und leere Angriffe geben Erfahrung</translation>
    </message>
    <message>
        <source>Lethe</source>
        <translation>Lethe</translation>
    </message>
    <message>
        <source>amnesia</source>
        <translation>Amnesie</translation>
    </message>
    <message>
        <source>puddles</source>
        <translation>Pfützen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>night</source>
        <translation>nachts</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>any; from monsters too</source>
        <translation>beliebige; auch von Monstern</translation>
    </message>
    <message>
        <source>fire, cold, poison</source>
        <translation>Feuer, Kälte, Gift</translation>
    </message>
    <message>
        <source>all it steals</source>
        <translation>alles Gestohlene</translation>
    </message>
    <message>
        <source>dies</source>
        <translation>stirbt</translation>
    </message>
    <message>
        <source>reverts</source>
        <translation>verwandelt sich zurück</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>d%1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>per %1</translation>
    </message>
    <message>
        <source>part of a resistance</source>
        <translation>Teil einer Resistenz</translation>
    </message>
    <message>
        <source>%1 to %2, by size</source>
        <translation>%1 bis %2, nach Größe</translation>
    </message>
    <message>
        <source>%1, and level × %2</source>
        <translation>%1 und Stufe × %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Light&apos;s damage to a gremlin</source>
        <translation>Schaden am Gremlin durch Licht</translation>
    </message>
    <message>
        <source>A camera&apos;s damage to a gremlin</source>
        <translation>Schaden am Gremlin durch eine Kamera</translation>
    </message>
    <message>
        <source>Sunsword&apos;s light on a gremlin</source>
        <translation>Licht von Sunsword auf einen Gremlin</translation>
    </message>
    <message>
        <source>Other waters that divide it</source>
        <translation>Weitere Wasser, die ihn teilen</translation>
    </message>
    <message>
        <source>When it steals</source>
        <translation>Wann er stiehlt</translation>
    </message>
    <message>
        <source>How it picks what to steal</source>
        <translation>Wie er seine Beute wählt</translation>
    </message>
    <message>
        <source>A robbed hero stuck as a clay golem</source>
        <translation>Ein bestohlener Held, als clay golem gefangen</translation>
    </message>
    <message>
        <source>The lowest roll at birth gets 1 more HP</source>
        <translation>Der niedrigste Wurf bei der Geburt gibt 1 TP mehr</translation>
    </message>
    <message>
        <source>A big body of the right shape fits a diagonal gap</source>
        <translation>Ein großer Körper passender Gestalt passt durch diagonale Lücken</translation>
    </message>
    <message>
        <source>Whatever walks through walls fits a diagonal gap</source>
        <translation>Wer durch Wände geht, passt durch diagonale Lücken</translation>
    </message>
    <message>
        <source>A swallower must be as big as its prey</source>
        <translation>Ein Verschlinger muss so groß sein wie seine Beute</translation>
    </message>
    <message>
        <source>A hero turned gremlin can divide at will</source>
        <translation>Ein Held als Gremlin kann sich nach Belieben teilen</translation>
    </message>
    <message>
        <source>What a gremlin keeps of its theft</source>
        <translation>Was ein Gremlin vom Gestohlenen behält</translation>
    </message>
    <message>
        <source>unskilled</source>
        <translation>ungeübt</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>skilled</source>
        <translation>geübt</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>Insight 20</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>one credit a kill</source>
        <translation>eine Gutschrift je Sieg</translation>
    </message>
    <message>
        <source>not tame</source>
        <translation>nicht zahm</translation>
    </message>
    <message>
        <source>A kill gives</source>
        <translation>Ein Sieg bringt</translation>
    </message>
    <message>
        <source>a roll by the victim&apos;s level</source>
        <translation>einen Wurf nach der Stufe des Gegners</translation>
    </message>
    <message>
        <source>a fixed gain, if the victim is worthy</source>
        <translation>einen festen Zuwachs, wenn der Gegner würdig ist</translation>
    </message>
    <message>
        <source>two credits against a par</source>
        <translation>zwei Gutschriften auf ein Soll</translation>
    </message>
    <message>
        <source>its hit die</source>
        <translation>sein Trefferwürfel</translation>
    </message>
    <message>
        <source>the step of its par</source>
        <translation>der Schritt seines Solls</translation>
    </message>
    <message>
        <source>%1, or any once it is grown</source>
        <translation>%1, ausgewachsen jede</translation>
    </message>
    <message>
        <source>none; around its par</source>
        <translation>keiner; um sein Soll</translation>
    </message>
    <message>
        <source>on the Planes</source>
        <translation>auf den Ebenen</translation>
    </message>
    <message>
        <source>Armor and loads</source>
        <translation>Rüstung und Lasten</translation>
    </message>
    <message>
        <source>as in NetHack</source>
        <translation>wie in NetHack</translation>
    </message>
    <message>
        <source>by size and shape</source>
        <translation>nach Größe und Gestalt</translation>
    </message>
    <message>
        <source>whoever wears armor</source>
        <translation>wer Rüstung trägt</translation>
    </message>
    <message>
        <source>Snakes slip out of armor</source>
        <translation>Schlangen gleiten aus der Rüstung</translation>
    </message>
    <message>
        <source>Symbols that wear no armor</source>
        <translation>Symbole, die keine Rüstung tragen</translation>
    </message>
    <message>
        <source>Symbols that take a saddle</source>
        <translation>Symbole, die einen Sattel tragen</translation>
    </message>
    <message>
        <source>The unsolid pass bars</source>
        <translation>Körperlose passieren Gitter</translation>
    </message>
    <message>
        <source>Attacks that get through bars</source>
        <translation>Angriffe, die durch Gitter kommen</translation>
    </message>
    <message>
        <source>Clones give less experience</source>
        <translation>Klone bringen weniger Erfahrung</translation>
    </message>
    <message>
        <source>Clones drop nothing</source>
        <translation>Klone hinterlassen nichts</translation>
    </message>
    <message>
        <source>Attack slots</source>
        <translation>Angriffsplätze</translation>
    </message>
    <message>
        <source>More damage that is worth twice the level</source>
        <translation>Weiterer Schaden, der die doppelte Stufe wert ist</translation>
    </message>
    <message>
        <source>Armor class improves with the level</source>
        <translation>Die Rüstungsklasse bessert sich mit der Stufe</translation>
    </message>
    <message>
        <source>A polymorphed hero&apos;s carry limit, times</source>
        <translation>Traglast eines verwandelten Helden, mal</translation>
    </message>
    <message>
        <source>swamps</source>
        <translation>Sümpfe</translation>
    </message>
    <message>
        <source>starlight</source>
        <translation>Sternenlicht</translation>
    </message>
    <message>
        <source>more when near</source>
        <translation>aus der Nähe mehr</translation>
    </message>
    <message>
        <source>only powers that wear off</source>
        <translation>nur Kräfte auf Zeit</translation>
    </message>
    <message>
        <source>turns it to dust</source>
        <translation>macht ihn zu Staub</translation>
    </message>
</context>
<context>
    <name>RuleValues</name>
    <message>
        <source>it must be true or false</source>
        <translation>es muss true oder false sein</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>es muss eines von %1 sein</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2, or &quot;none&quot;</source>
        <translation>es muss eine ganze Zahl von %1 bis %2 sein, oder &quot;none&quot;</translation>
    </message>
    <message>
        <source>it must be a whole number from %1 to %2</source>
        <translation>es muss eine ganze Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no rule of this game. Its rules are %2</source>
        <translation>„%1“ ist keine Regel dieses Spiels. Seine Regeln sind %2</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>HP for each level</source>
        <translation>TP je Stufe</translation>
    </message>
    <message>
        <source>A monster gains a level when its maximum HP passes this times its level.</source>
        <translation>Ein Monster steigt auf, wenn seine maximalen TP diese Zahl mal seine Stufe übersteigen.</translation>
    </message>
    <message>
        <source>The same for an elemental at home</source>
        <translation>Dasselbe für Elementare daheim</translation>
    </message>
    <message>
        <source>It takes the place of the HP for each level, for an elemental on its own plane.</source>
        <translation>Es ersetzt die TP je Stufe bei einem Elementar auf seiner eigenen Ebene.</translation>
    </message>
    <message>
        <source>HP to pass at level 0</source>
        <translation>Schwelle auf Stufe 0</translation>
    </message>
    <message>
        <source>A monster of level 0 gains a level when its maximum HP passes this.</source>
        <translation>Ein Monster der Stufe 0 steigt auf, wenn seine maximalen TP dies übersteigen.</translation>
    </message>
    <message>
        <source>Sides of the dice for a victim&apos;s worth</source>
        <translation>Würfelseiten für den Wert des Gegners</translation>
    </message>
    <message>
        <source>A kill counts if the victim&apos;s level plus two such dice is above the monster&apos;s own level.</source>
        <translation>Ein Sieg zählt, wenn die Stufe des Gegners plus zwei solche Würfel über der eigenen Stufe liegt.</translation>
    </message>
    <message>
        <source>Big monsters gain more a kill</source>
        <translation>Große gewinnen mehr je Sieg</translation>
    </message>
    <message>
        <source>A monster whose hit die has more than 10 sides gains 2 HP or more from a kill, in place of 1.</source>
        <translation>Ein Monster, dessen Trefferwürfel mehr als 10 Seiten hat, gewinnt je Sieg 2 TP oder mehr statt 1.</translation>
    </message>
    <message>
        <source>Beast Mastery speeds up the weak</source>
        <translation>Tierkunde hilft Schwachen</translation>
    </message>
    <message>
        <source>The hero&apos;s skill multiplies the gain of a monster that is more than one hit die below its threshold.</source>
        <translation>Die Fertigkeit des Helden vervielfacht den Zuwachs eines Monsters, das mehr als einen Trefferwürfel unter seiner Schwelle liegt.</translation>
    </message>
    <message>
        <source>HP needed above par at level 0</source>
        <translation>TP über dem Soll auf Stufe 0</translation>
    </message>
    <message>
        <source>At every other level, the need is the step that par takes to the next.</source>
        <translation>Auf jeder anderen Stufe ist der Bedarf der Schritt des Solls zur nächsten.</translation>
    </message>
    <message>
        <source>Par&apos;s pace at early levels</source>
        <translation>Tempo des Solls, frühe Stufen</translation>
    </message>
    <message>
        <source>Par is the HP that a species is expected to have. Each early level adds its rate times half of this.</source>
        <translation>Das Soll sind die TP, die man von einer Art erwartet. Jede frühe Stufe addiert ihre Rate mal die Hälfte hiervon.</translation>
    </message>
    <message>
        <source>Par&apos;s pace at middle levels</source>
        <translation>Tempo des Solls, mittlere Stufen</translation>
    </message>
    <message>
        <source>Each middle level adds the species&apos; rate times half of this to par. A late level adds half the rate.</source>
        <translation>Jede mittlere Stufe addiert zum Soll die Rate der Art mal die Hälfte hiervon. Eine späte Stufe addiert die halbe Rate.</translation>
    </message>
    <message>
        <source>First middle level</source>
        <translation>Erste mittlere Stufe</translation>
    </message>
    <message>
        <source>From this level on, par rises at the middle pace.</source>
        <translation>Ab dieser Stufe steigt das Soll im mittleren Tempo.</translation>
    </message>
    <message>
        <source>First late level</source>
        <translation>Erste späte Stufe</translation>
    </message>
    <message>
        <source>From this level on, par rises at its slowest.</source>
        <translation>Ab dieser Stufe steigt das Soll am langsamsten.</translation>
    </message>
    <message>
        <source>The untamed grow on every kill</source>
        <translation>Wilde wachsen mit jedem Sieg</translation>
    </message>
    <message>
        <source>A monster that is not tame gains a level from every kill, and its next form with every level.</source>
        <translation>Ein nicht zahmes Monster gewinnt mit jedem Sieg eine Stufe, und mit jeder Stufe seine nächste Form.</translation>
    </message>
    <message>
        <source>Cap, in percent of the base level</source>
        <translation>Maximum, in % der Grundstufe</translation>
    </message>
    <message>
        <source>Kills raise a form up to this share of its base level.</source>
        <translation>Siege heben eine Form bis zu diesem Anteil ihrer Grundstufe.</translation>
    </message>
    <message>
        <source>Lowest cap</source>
        <translation>Niedrigstes Maximum</translation>
    </message>
    <message>
        <source>A cap below this is raised to it.</source>
        <translation>Ein Maximum darunter wird hierauf angehoben.</translation>
    </message>
    <message>
        <source>Highest cap</source>
        <translation>Höchstes Maximum</translation>
    </message>
    <message>
        <source>A cap above this is lowered to it. Newborns are no higher either.</source>
        <translation>Ein Maximum darüber wird hierauf gesenkt. Auch Neugeborene stehen nicht höher.</translation>
    </message>
    <message>
        <source>Cap of player monsters</source>
        <translation>Maximum der Spielermonster</translation>
    </message>
    <message>
        <source>Monsters with a hero&apos;s role, such as a valkyrie, have this cap whatever their base level.</source>
        <translation>Monster mit der Rolle eines Helden, etwa eine Walküre, haben dieses Maximum bei jeder Grundstufe.</translation>
    </message>
    <message>
        <source>Last level that still grows</source>
        <translation>Letzte Stufe, die noch wächst</translation>
    </message>
    <message>
        <source>Neither kills nor magic change a monster that is above this level.</source>
        <translation>Weder Siege noch Magie ändern ein Monster über dieser Stufe.</translation>
    </message>
    <message>
        <source>HP at the cap, in percent of par</source>
        <translation>TP am Maximum, in % des Solls</translation>
    </message>
    <message>
        <source>At its cap a monster gains HP only up to this share of a par that is worked out with its species&apos; ceiling rate.</source>
        <translation>An seinem Maximum gewinnt ein Monster TP nur bis zu diesem Anteil eines Solls, das mit der Grenzrate seiner Art berechnet wird.</translation>
    </message>
    <message>
        <source>Ceiling on maximum HP</source>
        <translation>Obergrenze der maximalen TP</translation>
    </message>
    <message>
        <source>Each level-up cuts maximum HP down to this.</source>
        <translation>Jeder Aufstieg kürzt die maximalen TP hierauf.</translation>
    </message>
    <message>
        <source>Unique monsters have no ceiling</source>
        <translation>Einzigartige ohne Obergrenze</translation>
    </message>
    <message>
        <source>The ceiling does not cut the HP of a monster of which there is only one.</source>
        <translation>Die Obergrenze kürzt nicht die TP eines Monsters, das es nur einmal gibt.</translation>
    </message>
    <message>
        <source>A new form can change its sex</source>
        <translation>Formen ändern das Geschlecht</translation>
    </message>
    <message>
        <source>A form that is always male or always female gives the monster that sex.</source>
        <translation>Eine Form, die immer männlich oder immer weiblich ist, gibt dem Monster dieses Geschlecht.</translation>
    </message>
    <message>
        <source>Some forms need the right sex</source>
        <translation>Formen fordern ein Geschlecht</translation>
    </message>
    <message>
        <source>A female cannot grow into a form that is always male, nor a male into one that is always female.</source>
        <translation>Ein Weibchen kann nicht zu einer stets männlichen Form werden, ein Männchen nicht zu einer stets weiblichen.</translation>
    </message>
    <message>
        <source>Levels above its own that a pet attacks</source>
        <translation>Stufen über sich, die ein Haustier angreift</translation>
    </message>
    <message>
        <source>An unhurt pet leaves stronger monsters alone.</source>
        <translation>Ein unverletztes Haustier lässt stärkere Monster in Ruhe.</translation>
    </message>
    <message>
        <source>Sides of the magic die</source>
        <translation>Seiten des Magiewürfels</translation>
    </message>
    <message>
        <source>A potion of gain level or a wraith corpse gives a level, and one roll of this die in HP.</source>
        <translation>Ein Stufentrank oder eine Geisterleiche bringt eine Stufe und einen Wurf dieses Würfels an TP.</translation>
    </message>
    <message>
        <source>Sides of a second magic die</source>
        <translation>Seiten eines zweiten Magiewürfels</translation>
    </message>
    <message>
        <source>Its roll is added to the first. With 0 there is none.</source>
        <translation>Sein Wurf kommt zum ersten hinzu. Bei 0 gibt es keinen.</translation>
    </message>
    <message>
        <source>Highest level by magic</source>
        <translation>Höchste Stufe durch Magie</translation>
    </message>
    <message>
        <source>Potions and wraith corpses give no level above this.</source>
        <translation>Tränke und Geisterleichen bringen keine Stufe darüber.</translation>
    </message>
    <message>
        <source>Wraith limit, above the base level</source>
        <translation>Geistergrenze über der Grundstufe</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses until it is this far above its base level.</source>
        <translation>Ein Haustier gewinnt durch Geisterleichen, bis es so weit über seiner Grundstufe steht.</translation>
    </message>
    <message>
        <source>Royal jelly makes a queen bee</source>
        <translation>Gelée royale macht Königinnen</translation>
    </message>
    <message>
        <source>Royal jelly gives a species the form that it can take only by magic.</source>
        <translation>Gelée royale gibt einer Art die Form, die sie nur durch Magie annehmen kann.</translation>
    </message>
    <message>
        <source>Thrown potions work on anyone</source>
        <translation>Wurftränke wirken bei allen</translation>
    </message>
    <message>
        <source>So even an animal, which drinks none, can gain levels from potions.</source>
        <translation>So kann selbst ein Tier, das keine trinkt, durch Tränke aufsteigen.</translation>
    </message>
    <message>
        <source>The hero&apos;s level raises newborns</source>
        <translation>Heldenstufe hebt Neugeborene</translation>
    </message>
    <message>
        <source>A newborn gets a level for each 4 by which the hero&apos;s level is above its base level.</source>
        <translation>Ein Neugeborenes bekommt eine Stufe für je 4, die der Held über seiner Grundstufe steht.</translation>
    </message>
    <message>
        <source>Sides of the die at level 0</source>
        <translation>Seiten des Würfels auf Stufe 0</translation>
    </message>
    <message>
        <source>A newborn of level 0 rolls this one die for its HP.</source>
        <translation>Ein Neugeborenes der Stufe 0 wirft diesen einen Würfel für seine TP.</translation>
    </message>
    <message>
        <source>Sides of an extra die at birth</source>
        <translation>Seiten eines Zusatzwürfels bei Geburt</translation>
    </message>
    <message>
        <source>Its roll, times the level, is added to the HP of a newborn. With 0 there is none.</source>
        <translation>Sein Wurf mal die Stufe kommt zu den TP eines Neugeborenen hinzu. Bei 0 gibt es keinen.</translation>
    </message>
    <message>
        <source>The lowest roll gets 1 more HP</source>
        <translation>Niedrigster Wurf: 1 TP mehr</translation>
    </message>
    <message>
        <source>A newborn whose dice all show 1 gets one more HP.</source>
        <translation>Ein Neugeborenes, dessen Würfel alle 1 zeigen, bekommt einen TP mehr.</translation>
    </message>
    <message>
        <source>An elemental&apos;s HP at home, times</source>
        <translation>TP eines Elementars daheim, mal</translation>
    </message>
    <message>
        <source>On its own plane an elemental has this many times the HP.</source>
        <translation>Auf seiner eigenen Ebene hat ein Elementar so viel mal die TP.</translation>
    </message>
    <message>
        <source>A Rider&apos;s dice</source>
        <translation>Würfel eines Reiters</translation>
    </message>
    <message>
        <source>Death, Famine and Pestilence are born with this many dice of 8 sides, whatever their level.</source>
        <translation>Death, Famine und Pestilence werden mit so vielen Würfeln zu 8 Seiten geboren, auf jeder Stufe.</translation>
    </message>
    <message>
        <source>A Rider&apos;s extra HP</source>
        <translation>Zusätzliche TP eines Reiters</translation>
    </message>
    <message>
        <source>It is added to the dice of Death, Famine and Pestilence.</source>
        <translation>Sie kommen zu den Würfeln von Death, Famine und Pestilence hinzu.</translation>
    </message>
    <message>
        <source>A demon lord&apos;s extra HP</source>
        <translation>Zusätzliche TP eines Dämonenfürsten</translation>
    </message>
    <message>
        <source>For one whose base level stands for its HP. Each 4 are a level at birth too.</source>
        <translation>Für einen, dessen Grundstufe für seine TP steht. Je 4 sind bei der Geburt auch eine Stufe.</translation>
    </message>
    <message>
        <source>A demon prince&apos;s extra HP</source>
        <translation>Zusätzliche TP eines Dämonenprinzen</translation>
    </message>
    <message>
        <source>A quest leader&apos;s HP</source>
        <translation>TP eines Questgebers</translation>
    </message>
    <message>
        <source>A die of 30 sides is added to it. With 0, a leader is born like any other monster.</source>
        <translation>Ein Würfel mit 30 Seiten kommt hinzu. Bei 0 wird er wie jedes andere Monster geboren.</translation>
    </message>
    <message>
        <source>Healer&apos;s bonus</source>
        <translation>Heilerbonus</translation>
    </message>
    <message>
        <source>For a Healer&apos;s pets: 1, 2 or 5 for basic, skilled or expert Beast Mastery (doubled by wielding Clarent), and as much again for healing spells. It raises the cap, and makes weaker victims count.</source>
        <translation>Für die Haustiere eines Heilers: 1, 2 oder 5 für Tierkunde als Grundlagen, geübt oder Experte (mit Clarent in der Hand doppelt), und ebenso viel für Heilzauber. Er hebt das Maximum und lässt schwächere Gegner zählen.</translation>
    </message>
    <message>
        <source>Beast Mastery</source>
        <translation>Tierkunde</translation>
    </message>
    <message>
        <source>The hero&apos;s skill. It multiplies the gain of a monster that is far below its threshold by 1 to 4.</source>
        <translation>Die Fertigkeit des Helden. Sie multipliziert den Zuwachs eines Monsters weit unter seiner Schwelle mit 1 bis 4.</translation>
    </message>
    <message>
        <source>Insight</source>
        <translation>Einsicht</translation>
    </message>
    <message>
        <source>The hero&apos;s Insight. For a few species it is the cap, kept within 5 and 45.</source>
        <translation>Die Einsicht des Helden. Für einige Arten ist sie das Maximum, gehalten zwischen 5 und 45.</translation>
    </message>
    <message>
        <source>Kills give one credit, not two</source>
        <translation>Nur eine Gutschrift je Sieg</translation>
    </message>
    <message>
        <source>So it is with missiles, rays and wands, and with blows of fire, cold, shock, sleep, acid or poison.</source>
        <translation>So ist es bei Geschossen, Strahlen und Stäben, und bei Hieben mit Feuer, Kälte, Schock, Schlaf, Säure oder Gift.</translation>
    </message>
    <message>
        <source>No monster is a pet</source>
        <translation>Kein Monster ist zahm</translation>
    </message>
    <message>
        <source>The map, the tables and new examples are then of monsters that are not tame.</source>
        <translation>Karte, Tabellen und neue Beispiele zeigen dann Monster, die nicht zahm sind.</translation>
    </message>
    <message>
        <source>Hit die, if %1</source>
        <translation>Trefferwürfel, wenn %1</translation>
    </message>
    <message>
        <source>The sides of the die that a newborn of this size rolls for each of its levels.</source>
        <translation>Die Seiten des Würfels, den ein Neugeborenes dieser Größe für jede seiner Stufen wirft.</translation>
    </message>
    <message>
        <source>Extra sides, if %1</source>
        <translation>Zusatzseiten, wenn %1</translation>
    </message>
    <message>
        <source>Each newborn&apos;s hit die has up to this many more sides, by chance.</source>
        <translation>Der Trefferwürfel jedes Neugeborenen hat zufällig bis zu so viele Seiten mehr.</translation>
    </message>
    <message>
        <source>Gaining a level</source>
        <translation>Aufsteigen</translation>
    </message>
    <message>
        <source>Where growth stops</source>
        <translation>Wo das Wachstum endet</translation>
    </message>
    <message>
        <source>Potions and wraiths</source>
        <translation>Tränke und Geister</translation>
    </message>
    <message>
        <source>Hit dice</source>
        <translation>Trefferwürfel</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>The hero and the fights</source>
        <translation>Der Held und die Kämpfe</translation>
    </message>
</context>
<context>
    <name>RulesTab</name>
    <message>
        <source>Save as a variant…</source>
        <translation>Als Variante speichern…</translation>
    </message>
    <message>
        <source>Give your changes to rules and species a name and a file. They then stand among the games.</source>
        <translation>Geben Sie Ihren Änderungen an Regeln und Arten einen Namen und eine Datei. Sie stehen dann bei den Spielen.</translation>
    </message>
    <message>
        <source>Take this variant off the list of games</source>
        <translation>Diese Variante aus der Liste der Spiele nehmen</translation>
    </message>
    <message>
        <source>Not modelled in this game</source>
        <translation>Hier nicht modelliert</translation>
    </message>
</context>
<context>
    <name>RunningMeanPlot</name>
    <message>
        <source>where it is about 19 times in 20</source>
        <translation>hier liegt er in etwa 19 von 20 Fällen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Average kills</source>
        <translation>Siege im Mittel</translation>
    </message>
    <message>
        <source>Exact average</source>
        <translation>Exaktes Mittel</translation>
    </message>
    <message>
        <source>Likely error at most</source>
        <translation>Wahrscheinlicher Höchstfehler</translation>
    </message>
    <message>
        <source>The average settles down</source>
        <translation>Der Durchschnitt pendelt sich ein</translation>
    </message>
    <message numerus="yes">
        <source>The average after %Ln runs</source>
        <translation>
            <numerusform>Der Durchschnitt nach %Ln Lauf</numerusform>
            <numerusform>Der Durchschnitt nach %Ln Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>exakt: %1</translation>
    </message>
    <message>
        <source>simulated: %1</source>
        <translation>simuliert: %1</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln runs</source>
        <translation>
            <numerusform>Nach %Ln Lauf</numerusform>
            <numerusform>Nach %Ln Läufen</numerusform>
        </translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Im Mittel: %1</translation>
    </message>
</context>
<context>
    <name>SafeFile</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MB, which is the limit.</source>
        <translation>%1 überschreitet die Grenze von 16 MB.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
</context>
<context>
    <name>ScenarioFile</name>
    <message>
        <source>slide %1</source>
        <translation>Folie %1</translation>
    </message>
    <message>
        <source>This is not a Grownups scenario.</source>
        <translation>Dies ist kein Grownups-Szenario.</translation>
    </message>
    <message>
        <source>It was made by a newer version (%1, format %2). This one reads formats up to %3.</source>
        <translation>Es stammt aus einer neueren Version (%1, Format %2). Diese liest Formate bis %3.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Es ist leer.</translation>
    </message>
    <message>
        <source>The scenario would take more than 16 MB, which is the limit. Remove some monsters or species, or slides that have other ones than the slide before.</source>
        <translation>Das Szenario würde die Grenze von 16 MB überschreiten. Entfernen Sie einige Monster oder Arten, oder Folien, die andere enthalten als die Folie davor.</translation>
    </message>
</context>
<context>
    <name>Sex</name>
    <message>
        <source>male</source>
        <translation>männlich</translation>
    </message>
    <message>
        <source>female</source>
        <translation>weiblich</translation>
    </message>
</context>
<context>
    <name>ShareCode</name>
    <message>
        <source>The code is cut short or damaged. Copy all of it, up to its full stop.</source>
        <translation>Der Code ist abgeschnitten oder beschädigt. Kopieren Sie ihn ganz, bis zum Punkt am Ende.</translation>
    </message>
    <message>
        <source>The code unpacks to more than 16 MB, which is the limit.</source>
        <translation>Der Code überschreitet entpackt die Grenze von 16 MB.</translation>
    </message>
    <message>
        <source>There is no code here. One begins with &quot;grownups:&quot;.</source>
        <translation>Hier ist kein Code. Ein Code beginnt mit „grownups:“.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>line %1: a quotation mark is out of place. Inside a quoted cell, write it twice.</source>
        <translation>Zeile %1: Ein Anführungszeichen steht falsch. Schreiben Sie es in einer Zelle mit Anführungszeichen doppelt.</translation>
    </message>
    <message>
        <source>It has more than %1 rows, which is the limit.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed.</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>line %1 has more than %2 cells, which is the limit.</source>
        <translation>Zeile %1 hat mehr als %2 Zellen; das ist die Grenze.</translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>tiny</source>
        <translation>winzig</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>large</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>huge</source>
        <translation>riesig</translation>
    </message>
    <message>
        <source>gigantic</source>
        <translation>gigantisch</translation>
    </message>
</context>
<context>
    <name>SlideFields</name>
    <message>
        <source>Sides of the die</source>
        <translation>Würfelseiten</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Try the roll, and tally it</source>
        <translation>Wurf ausprobieren und zählen</translation>
    </message>
    <message>
        <source>Simulate runs</source>
        <translation>Läufe simulieren</translation>
    </message>
</context>
<context>
    <name>SlideFigures</name>
    <message>
        <source>Its level</source>
        <translation>Seine Stufe</translation>
    </message>
    <message>
        <source>Its maximum HP</source>
        <translation>Seine maximalen TP</translation>
    </message>
    <message>
        <source>Its size</source>
        <translation>Seine Größe</translation>
    </message>
    <message>
        <source>The victim&apos;s level</source>
        <translation>Die Stufe des Gegners</translation>
    </message>
    <message>
        <source>The sides of the die</source>
        <translation>Die Seiten des Würfels</translation>
    </message>
    <message>
        <source>What it becomes</source>
        <translation>Was aus ihm wird</translation>
    </message>
    <message>
        <source>Its cap, explained</source>
        <translation>Sein Maximum, erklärt</translation>
    </message>
    <message>
        <source>The forecast, as a sentence</source>
        <translation>Die Prognose als Satz</translation>
    </message>
    <message>
        <source>Fewest kills to the target</source>
        <translation>Wenigste Siege bis zum Ziel</translation>
    </message>
    <message>
        <source>Most kills to the target</source>
        <translation>Meiste Siege bis zum Ziel</translation>
    </message>
    <message>
        <source>The chosen number of kills</source>
        <translation>Die gewählte Zahl der Siege</translation>
    </message>
    <message>
        <source>The chance of the target by then</source>
        <translation>Die Chance, das Ziel bis dahin zu erreichen</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>Was es tragen kann</translation>
    </message>
    <message>
        <source>Whether it can wear a suit</source>
        <translation>Ob es eine Rüstung tragen kann</translation>
    </message>
    <message>
        <source>Whether it fits through a gap</source>
        <translation>Ob es durch eine Lücke passt</translation>
    </message>
    <message>
        <source>The first gremlin&apos;s HP</source>
        <translation>Die TP des ersten Gremlins</translation>
    </message>
    <message>
        <source>The most that a floor holds</source>
        <translation>Wie viele auf eine Ebene passen</translation>
    </message>
    <message>
        <source>The colony&apos;s turn</source>
        <translation>Der Zug der Kolonie</translation>
    </message>
    <message>
        <source>The odds of a theft, as a sentence</source>
        <translation>Die Chance eines Diebstahls als Satz</translation>
    </message>
    <message>
        <source>%1 to %2 HP</source>
        <extracomment>%1 is the chance of going to %2 HP.</extracomment>
        <translation>%1 zu %2 TP</translation>
    </message>
    <message>
        <source>Average kills to the target</source>
        <translation>Siege bis zum Ziel im Mittel</translation>
    </message>
    <message>
        <source>The same with twice the sides</source>
        <translation>Dasselbe mit doppelter Seitenzahl</translation>
    </message>
    <message>
        <source>The same, as a fraction if it is a simple one</source>
        <translation>Dasselbe als Bruch, wenn er einfach ist</translation>
    </message>
    <message>
        <source>The chance that it takes more kills</source>
        <translation>Die Chance, dass es mehr Siege braucht</translation>
    </message>
    <message>
        <source>How many runs were simulated</source>
        <translation>Wie viele Läufe simuliert wurden</translation>
    </message>
    <message>
        <source>Their average kills</source>
        <translation>Ihre Siege im Mittel</translation>
    </message>
    <message>
        <source>Its row of the matrix, in words</source>
        <translation>Seine Zeile der Matrix, in Worten</translation>
    </message>
    <message>
        <source>The gremlins alive at that turn</source>
        <translation>Die lebenden Gremlins in diesem Zug</translation>
    </message>
    <message>
        <source>All their HP together</source>
        <translation>Alle ihre TP zusammen</translation>
    </message>
    <message>
        <source>The average number at that turn</source>
        <translation>Die mittlere Anzahl in diesem Zug</translation>
    </message>
    <message>
        <source>The share of turns in water</source>
        <translation>Der Anteil der Züge im Wasser</translation>
    </message>
    <message>
        <source>The chance of dividing in a turn</source>
        <translation>Die Chance auf Teilung in einem Zug</translation>
    </message>
    <message>
        <source>One more than that chance</source>
        <translation>Eins plus diese Chance</translation>
    </message>
    <message>
        <source>The chance of a kill in a turn, in percent</source>
        <translation>Die Chance auf einen Sieg je Zug, in Prozent</translation>
    </message>
    <message>
        <source>Its HP</source>
        <translation>Seine TP</translation>
    </message>
    <message>
        <source>The rule of its event</source>
        <translation>Die Regel seines Ereignisses</translation>
    </message>
    <message>
        <source>How often its event was rolled</source>
        <translation>Wie oft sein Ereignis gewürfelt wurde</translation>
    </message>
    <message>
        <source>The hour</source>
        <translation>Die Uhrzeit</translation>
    </message>
    <message>
        <source>The number of hits</source>
        <translation>Die Zahl der Treffer</translation>
    </message>
    <message>
        <source>The die showed %1.</source>
        <translation>Der Würfel zeigte %1.</translation>
    </message>
    <message>
        <source>It died growing up.</source>
        <translation>Beim Heranwachsen kam der Tod.</translation>
    </message>
    <message>
        <source>Its HP stayed at %1.</source>
        <translation>Die TP blieben bei %1.</translation>
    </message>
    <message>
        <source>Its HP went from %1 to %2, and the rest was lost.</source>
        <translation>Die TP stiegen von %1 auf %2, der Rest verfiel.</translation>
    </message>
    <message>
        <source>Its HP went from %1 to %2.</source>
        <translation>Die TP gingen von %1 auf %2.</translation>
    </message>
    <message>
        <source>That brought level %1.</source>
        <translation>Das brachte Stufe %1.</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Seine Art</translation>
    </message>
    <message>
        <source>The HP that it has to pass</source>
        <translation>Die TP, die es überschreiten muss</translation>
    </message>
    <message>
        <source>The same, worked out</source>
        <translation>Dasselbe, vorgerechnet</translation>
    </message>
    <message>
        <source>The threshold&apos;s HP for each level</source>
        <translation>Die TP der Schwelle je Stufe</translation>
    </message>
    <message>
        <source>Its base level</source>
        <translation>Seine Grundstufe</translation>
    </message>
    <message>
        <source>Its cap</source>
        <translation>Sein Maximum</translation>
    </message>
    <message>
        <source>The sides that bring a level</source>
        <translation>Die Seiten, die eine Stufe bringen</translation>
    </message>
    <message>
        <source>The chance of a level</source>
        <translation>Die Chance auf eine Stufe</translation>
    </message>
    <message>
        <source>The chance of no level</source>
        <translation>Die Chance auf keine Stufe</translation>
    </message>
    <message>
        <source>The next event&apos;s chances, as a sentence</source>
        <translation>Die Chancen des nächsten Ereignisses, als Satz</translation>
    </message>
    <message>
        <source>How many events have been played</source>
        <translation>Wie viele Ereignisse ausgeführt wurden</translation>
    </message>
    <message>
        <source>What the last roll did, as a sentence</source>
        <translation>Was der letzte Wurf bewirkte, als Satz</translation>
    </message>
    <message>
        <source>How many tries there were</source>
        <translation>Wie viele Versuche es gab</translation>
    </message>
    <message>
        <source>The tries that brought a level</source>
        <translation>Die Versuche, die eine Stufe brachten</translation>
    </message>
    <message>
        <source>Its own weight</source>
        <translation>Eigenes Gewicht</translation>
    </message>
    <message>
        <source>The same, explained</source>
        <translation>Dasselbe, erklärt</translation>
    </message>
    <message>
        <source>The chosen load</source>
        <translation>Die gewählte Last</translation>
    </message>
    <message>
        <source>The species in the graph of loads</source>
        <translation>Die Arten im Diagramm der Lasten</translation>
    </message>
    <message>
        <source>Those that can carry the load</source>
        <translation>Die, die die Last tragen können</translation>
    </message>
    <message>
        <source>The monster</source>
        <translation>Das Monster</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>The forecast</source>
        <translation>Die Prognose</translation>
    </message>
    <message>
        <source>Its body</source>
        <translation>Sein Körper</translation>
    </message>
    <message>
        <source>The colony</source>
        <translation>Die Kolonie</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>Ein Gremlin</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Diebstahl</translation>
    </message>
    <message>
        <source>The paths to the chain&apos;s end in up to two kills, as a sum</source>
        <translation>Die Pfade zum Ende der Kette in bis zu zwei Siegen, als Summe</translation>
    </message>
    <message>
        <source>Its HP at the start</source>
        <translation>Seine TP am Anfang</translation>
    </message>
    <message>
        <source>How many kills were seen</source>
        <translation>Wie viele Siege gesehen wurden</translation>
    </message>
    <message>
        <source>The chance that it still has its first form</source>
        <translation>Die Chance, dass es noch seine erste Form hat</translation>
    </message>
    <message>
        <source>The chance that the last entry had beforehand</source>
        <translation>Die Chance, die der letzte Eintrag vorher hatte</translation>
    </message>
    <message>
        <source>The most HP that it may have</source>
        <translation>Die meisten TP, die es haben kann</translation>
    </message>
    <message>
        <source>The chance of those HP</source>
        <translation>Die Chance auf diese TP</translation>
    </message>
    <message>
        <source>The same before the last entry</source>
        <translation>Dasselbe vor dem letzten Eintrag</translation>
    </message>
    <message>
        <source>Its average HP</source>
        <translation>Seine mittleren TP</translation>
    </message>
    <message>
        <source>Its average HP before the last entry</source>
        <translation>Seine mittleren TP vor dem letzten Eintrag</translation>
    </message>
    <message>
        <source>Average kills to the target before the last entry</source>
        <translation>Mittlere Siege bis zum Ziel vor dem letzten Eintrag</translation>
    </message>
    <message>
        <source>A followed pet</source>
        <translation>Ein begleitetes Haustier</translation>
    </message>
</context>
<context>
    <name>SourceActions</name>
    <message>
        <source>Not Reloaded</source>
        <translation>Nicht neu geladen</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n changes to make in the source.</source>
        <translation>
            <numerusform>%n Änderung für den Quelltext kopiert.</numerusform>
            <numerusform>%n Änderungen für den Quelltext kopiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceTree</name>
    <message>
        <source>It does not exist, or cannot be read.</source>
        <translation>Das gibt es nicht, oder es ist nicht lesbar.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Open the variant&apos;s own folder.</source>
        <translation>Der Ordner enthält mehr als %1 Dateien; das ist die Grenze. Öffnen Sie den Ordner der Variante selbst.</translation>
    </message>
    <message>
        <source>It holds more than one source tree: %1. Open one of them.</source>
        <translation>Der Ordner enthält mehrere Quelltexte: %1. Öffnen Sie einen davon.</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB, which is the limit.</source>
        <translation>%1 überschreitet die Grenze von 4 MB.</translation>
    </message>
    <message>
        <source>This is only a part of a source tree. Open the folder above it, which has both src and include.</source>
        <translation>Das ist nur ein Teil eines Quelltexts. Öffnen Sie den Ordner darüber, der src und include enthält.</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>Base level %1 · %2 · difficulty %3</source>
        <translation>Grundstufe %1 · %2 · Schwierigkeit %3</translation>
    </message>
    <message>
        <source>Your own species.</source>
        <translation>Ihre eigene Art.</translation>
    </message>
    <message>
        <source>Edited: %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
    <message>
        <source>Speed %1 · armor class %2 · %3</source>
        <translation>Tempo %1 · Rüstungsklasse %2 · %3</translation>
    </message>
    <message>
        <source>Wiped out (genocided): growing into it is fatal.</source>
        <translation>Ausgerottet: Zu dieser Art heranzuwachsen ist tödlich.</translation>
    </message>
</context>
<context>
    <name>SpeciesCells</name>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ gehört nicht zu %2.</translation>
    </message>
    <message>
        <source>A name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no name.</source>
        <translation>„%1“ ist kein Name.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Write it without a separator.</source>
        <translation>„%1“ könnte %2 oder %3 sein. Schreiben Sie die Zahl ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an attack such as bite:physical:1d6.</source>
        <translation>„%1“ ist kein Angriff wie bite:physical:1d6.</translation>
    </message>
    <message>
        <source>The cell is too long.</source>
        <translation>Die Zelle ist zu lang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one ASCII character, or &quot;ghost&quot;.</source>
        <translation>„%1“ ist weder ein einzelnes ASCII-Zeichen noch „ghost“.</translation>
    </message>
    <message>
        <source>There is no species called &quot;%1&quot;.</source>
        <translation>Es gibt keine Art namens „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a word of at most %2 letters, digits and hyphens.</source>
        <translation>„%1“ ist kein Wort aus höchstens %2 Buchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>A species has at most %1 attacks.</source>
        <translation>Eine Art hat höchstens %1 Angriffe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not four numbers such as 4 5 4 9: the start, the rate, the ceiling&apos;s rate and the rate at home.</source>
        <translation>„%1“ sind keine vier Zahlen wie 4 5 4 9: der Start, die Rate, die Grenzrate und die Rate daheim.</translation>
    </message>
</context>
<context>
    <name>SpeciesChanges</name>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>New, with base level %1</source>
        <translation>Neu, mit Grundstufe %1</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Cap: %1 → %2</source>
        <translation>Maximum: %1 → %2</translation>
    </message>
    <message>
        <source>Species: %1 added, %2 changed, %3 removed.</source>
        <translation>Arten: %1 neu, %2 geändert, %3 entfernt.</translation>
    </message>
</context>
<context>
    <name>SpeciesFields</name>
    <message>
        <source>What a female grows into instead.</source>
        <translation>Wozu ein Weibchen stattdessen heranwächst.</translation>
    </message>
    <message>
        <source>What a potion, a wraith or royal jelly makes of it instead.</source>
        <translation>Was ein Trank, ein Geist oder Gelée royale stattdessen daraus macht.</translation>
    </message>
    <message>
        <source>Its weight in the draw of a random monster.</source>
        <translation>Ihr Gewicht beim Auslosen eines zufälligen Monsters.</translation>
    </message>
    <message>
        <source>Its character on the map. Leave it empty for a ghost&apos;s blank.</source>
        <translation>Ihr Zeichen auf der Karte. Für das Leerzeichen eines Gespensts leer lassen.</translation>
    </message>
    <message>
        <source>A species needs a name.</source>
        <translation>Eine Art braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already a species called “%1”.</source>
        <translation>Es gibt schon eine Art namens „%1“.</translation>
    </message>
    <message>
        <source>A symbol is one ASCII character, such as d or @.</source>
        <translation>Ein Symbol ist ein einzelnes ASCII-Zeichen, etwa d oder @.</translation>
    </message>
    <message>
        <source>The game does not let this species be genocided.</source>
        <translation>Im Spiel lässt sich diese Art nicht ausrotten.</translation>
    </message>
    <message>
        <source>The level at which an earlier form grows into this one. It also sets the level limit.</source>
        <translation>Die Stufe, auf der eine frühere Form zu dieser heranwächst. Sie bestimmt auch die Stufengrenze.</translation>
    </message>
    <message>
        <source>Wiped out (genocided)</source>
        <translation>Ausgerottet (Genozid)</translation>
    </message>
    <message>
        <source>A scroll can remove a species from the game. A monster that grows into it then dies.</source>
        <translation>Eine Schriftrolle kann eine Art aus dem Spiel entfernen. Ein Monster, das zu ihr heranwächst, stirbt dann.</translation>
    </message>
    <message>
        <source>It is born with this many HP, as golems are. With 0, where the game allows that, its HP is rolled.</source>
        <translation>Es wird mit so vielen TP geboren, wie Golems. Bei 0 werden seine TP gewürfelt, wo das Spiel es erlaubt.</translation>
    </message>
    <message>
        <source>Its HP at birth is multiplied by this whole number or fraction, such as 3 or 1/2.</source>
        <translation>Seine TP bei der Geburt werden mit dieser ganzen Zahl oder diesem Bruch multipliziert, etwa 3 oder 1/2.</translation>
    </message>
    <message>
        <source>Four numbers: its HP at level 0, the rate at which its par rises, the rate for its ceiling, and the rate on its home plane.</source>
        <translation>Vier Zahlen: seine TP auf Stufe 0, die Rate, mit der sein Soll steigt, die Rate für seine Obergrenze und die Rate auf seiner Heimatebene.</translation>
    </message>
</context>
<context>
    <name>SpeciesMenu</name>
    <message>
        <source>&amp;Pinned to the Caps Chart</source>
        <translation>An das Diagramm der &amp;Maxima angeheftet</translation>
    </message>
    <message>
        <source>Roll a &amp;Newborn</source>
        <translation>&amp;Neugeborenes würfeln</translation>
    </message>
    <message>
        <source>&amp;Copy as a New Species</source>
        <translation>Als neue Art &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete This Species</source>
        <translation>Diese Art &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Revert Its Edits</source>
        <translation>Änderungen &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>A game holds at most %1 added species</source>
        <translation>Ein Spiel fasst höchstens %1 hinzugefügte Arten</translation>
    </message>
    <message>
        <source>Wiped Out (&amp;Genocided)</source>
        <translation>Aus&amp;gerottet (Genozid)</translation>
    </message>
</context>
<context>
    <name>SpeciesSheet</name>
    <message>
        <source>This kind of file (%1) cannot be imported. Save it as CSV, with a row of headings and then a row for each species.</source>
        <translation>Diese Art von Datei (%1) lässt sich nicht importieren. Speichern Sie sie als CSV, mit einer Zeile Überschriften und dann einer Zeile je Art.</translation>
    </message>
    <message>
        <source>line %1: two columns are &quot;%2&quot;.</source>
        <translation>Zeile %1: Zwei Spalten heißen „%2“.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Choose the column that has the species&apos; names.</source>
        <translation>Wählen Sie die Spalte mit den Namen der Arten.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is left out.</source>
        <translation>Die Spalte „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>Column %1 has no heading, and is left out. It begins with &quot;%2&quot;.</source>
        <translation>Spalte %1 hat keine Überschrift und wird ausgelassen. Sie beginnt mit „%2“.</translation>
    </message>
    <message>
        <source>It has no header row with a &quot;name&quot; column and another, such as &quot;base_level&quot;. Rename its headings, or say with --column what they hold.</source>
        <translation>Es fehlt eine Kopfzeile mit einer Spalte „name“ und einer weiteren, etwa „base_level“. Benennen Sie die Überschriften um, oder geben Sie mit --column an, was die Spalten enthalten.</translation>
    </message>
</context>
<context>
    <name>SpeciesText</name>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>Idefix, a dog</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>level %1, %2/%3 HP</source>
        <translation>Stufe %1, %2/%3 TP</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Male name</source>
        <translation>Männl. Name</translation>
    </message>
    <message>
        <source>Female name</source>
        <translation>Weibl. Name</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Armor class</source>
        <translation>Rüstungsklasse</translation>
    </message>
    <message>
        <source>Magic resist</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Gesinnung</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Nutrition</source>
        <translation>Nährwert</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grows into</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>If female</source>
        <translation>Falls weibl.</translation>
    </message>
    <message>
        <source>By magic</source>
        <translation>Durch Magie</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resistenzen</translation>
    </message>
    <message>
        <source>Corpse conveys</source>
        <translation>Leiche verleiht</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 %2d%3</source>
        <comment>bite 1d6</comment>
        <translation>%1 %2d%3</translation>
    </message>
    <message>
        <source>%1 %2d%3 %4</source>
        <comment>bite 1d6 poison</comment>
        <translation>%1 %2d%3 %4</translation>
    </message>
    <message>
        <source>Grows into %1 at level %2.</source>
        <translation>Wird auf Stufe %2 zu %1.</translation>
    </message>
    <message>
        <source>A female grows into %1 at level %2.</source>
        <translation>Ein Weibchen wird auf Stufe %2 zu %1.</translation>
    </message>
    <message>
        <source>Grows into %1 at level %2, by a magical gain only.</source>
        <translation>Wird auf Stufe %2 zu %1, nur durch magischen Aufstieg.</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Fixed HP</source>
        <translation>Feste TP</translation>
    </message>
    <message>
        <source>HP scale</source>
        <translation>TP-Faktor</translation>
    </message>
    <message>
        <source>HP growth</source>
        <translation>TP-Wachstum</translation>
    </message>
</context>
<context>
    <name>StagesPlot</name>
    <message>
        <source>The same foe, as the pet grows</source>
        <translation>Derselbe Gegner, während das Haustier wächst</translation>
    </message>
    <message>
        <source>As the pet grows, without what is not modelled</source>
        <translation>Beim Wachsen, ohne das Nichtmodellierte</translation>
    </message>
    <message>
        <source>breaks off, or never starts</source>
        <translation>bricht ab oder beginnt nie</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Its level</source>
        <translation>Seine Stufe</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>That is you, not a monster. Point the stethoscope at your pet.</source>
        <translation>Das sind Sie selbst, kein Monster. Halten Sie das Stethoskop an Ihr Haustier.</translation>
    </message>
    <message>
        <source>This is not a whole status line: &quot;%1&quot;. One reads like &quot;Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.&quot;</source>
        <translation>Das ist keine ganze Statuszeile: „%1“. Eine lautet etwa „Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.“</translation>
    </message>
    <message>
        <source>This answer is for %1, but the status line looks like that of another game: %2.</source>
        <translation>Diese Antwort gilt für %1, aber die Statuszeile sieht nach einem anderen Spiel aus: %2.</translation>
    </message>
</context>
<context>
    <name>StatusSubject</name>
    <message>
        <source>This is a shapechanger, so it may only look like %1.</source>
        <translation>Das ist ein Gestaltwandler. Er sieht also vielleicht nur aus wie %1.</translation>
    </message>
    <message>
        <source>Its size, level or armor does not fit %1. A hallucinating hero sees false names.</source>
        <translation>Größe, Stufe oder Rüstung passen nicht zu %1. Wer halluziniert, sieht falsche Namen.</translation>
    </message>
    <message>
        <source>Its alignment or level does not fit %1. It may be a player monster of that rank.</source>
        <translation>Gesinnung oder Stufe passen nicht zu %1. Es kann ein Spielermonster dieses Rangs sein.</translation>
    </message>
</context>
<context>
    <name>SweepPlot</name>
    <message>
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>Depth in the dungeon</source>
        <translation>Tiefe im Verlies</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>Anfangs-TP</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Base level of %1</source>
        <translation>Grundstufe von %1</translation>
    </message>
    <message>
        <source>Kills that it has left, if one thing were different</source>
        <translation>Verbleibende Siege, wenn eines anders wäre</translation>
    </message>
    <message>
        <source>Kills needed, if one thing were different</source>
        <translation>Nötige Siege, wenn eines anders wäre</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translation>%1 Siege</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>The target is out of reach at every value.</source>
        <translation>Das Ziel ist bei keinem Wert erreichbar.</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It does not die on the way.</source>
        <translation>Es stirbt unterwegs nicht.</translation>
    </message>
    <message>
        <source>The target is out of reach.</source>
        <translation>Das Ziel ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Average: %1</source>
        <translation>Im Mittel: %1</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Spiel: %1</translation>
    </message>
</context>
<context>
    <name>TableExhibits</name>
    <message>
        <source>Table of species</source>
        <translation>Tabelle der Arten</translation>
    </message>
    <message>
        <source>Base level against cap</source>
        <translation>Grundstufe und Maximum</translation>
    </message>
    <message>
        <source>Compare games</source>
        <translation>Spielvergleich</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Differs from the wiki</source>
        <translation>Anders als im Wiki</translation>
    </message>
</context>
<context>
    <name>TableExport</name>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>Nicht kopiert</translation>
    </message>
</context>
<context>
    <name>TableFields</name>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Add a number range</source>
        <translation>Zahlenbereich hinzufügen</translation>
    </message>
    <message>
        <source>Remove a number range</source>
        <translation>Zahlenbereich entfernen</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Erstes Spiel</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>Zweites Spiel</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Map letters</source>
        <translation>Kartenzeichen</translation>
    </message>
    <message>
        <source>The letters that stand for species on the game&apos;s map, such as d for dogs and f for cats.</source>
        <translation>Die Zeichen, die auf der Karte des Spiels für Arten stehen, etwa d für Hunde und f für Katzen.</translation>
    </message>
    <message>
        <source>Has all of</source>
        <translation>Hat alle von</translation>
    </message>
    <message>
        <source>Has none of</source>
        <translation>Hat keins von</translation>
    </message>
    <message>
        <source>Must be true</source>
        <translation>Muss gelten</translation>
    </message>
    <message>
        <source>Must be false</source>
        <translation>Darf nicht gelten</translation>
    </message>
    <message>
        <source>Only likely pets</source>
        <translation>Nur übliche Haustiere</translation>
    </message>
    <message>
        <source>Families with a form that a hero starts with, or can tame with food.</source>
        <translation>Familien mit einer Form, mit der ein Held beginnt oder die er mit Futter zähmen kann.</translation>
    </message>
    <message>
        <source>the same victims as on the other pages</source>
        <translation>dieselben Gegner wie auf den anderen Seiten</translation>
    </message>
</context>
<context>
    <name>TallyPainter</name>
    <message>
        <source>stays at level %1</source>
        <translation>bleibt auf Stufe %1</translation>
    </message>
    <message>
        <source>reaches level %1</source>
        <translation>erreicht Stufe %1</translation>
    </message>
    <message numerus="yes">
        <source>From %1 HP, %Ln tries</source>
        <translation>
            <numerusform>Ab %1 TP, %Ln Versuch</numerusform>
            <numerusform>Ab %1 TP, %Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 with real dice)</source>
        <translation>%1 (%2 mit echten Würfeln)</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>exakt: %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>TheftText</name>
    <message>
        <source>the hero</source>
        <translation>der Held</translation>
    </message>
    <message>
        <source>the hero as a clay golem</source>
        <translation>der Held als clay golem</translation>
    </message>
    <message>
        <source>a monster</source>
        <translation>ein Monster</translation>
    </message>
    <message>
        <source>a clay golem</source>
        <translation>ein clay golem</translation>
    </message>
    <message>
        <source>In a theft</source>
        <translation>Pro Diebstahl</translation>
    </message>
    <message>
        <source>In one hit</source>
        <translation>Pro Treffer</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln hits</source>
        <translation>
            <numerusform>Bei %Ln Treffer</numerusform>
            <numerusform>Bei %Ln Treffern</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 (the thief gains it)</source>
        <translation>%1 (geht an den Dieb)</translation>
    </message>
    <message>
        <source>Nothing by day: it steals only from %1 to %2.</source>
        <translation>Tagsüber nichts: Es stiehlt nur von %1 bis %2 Uhr.</translation>
    </message>
    <message>
        <source>the hero, stuck as a clay golem</source>
        <translation>der Held, als clay golem gefangen</translation>
    </message>
    <message>
        <source>It has no attack that steals powers.</source>
        <translation>Es hat keinen Angriff, der Kräfte stiehlt.</translation>
    </message>
    <message>
        <source>With its magic cancelled, it steals nothing.</source>
        <translation>Entzaubert stiehlt es nichts.</translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 tries to steal a power. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 von %2 Treffern versucht, eine Kraft zu stehlen. Die Chance darauf bei %Ln Treffer ist %1.</numerusform>
            <numerusform>1 von %2 Treffern versucht, eine Kraft zu stehlen. Die Chance darauf bei %Ln Treffern ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 cancels the monster&apos;s magic. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 von %2 Treffern entzaubert das Monster. Die Chance darauf bei %Ln Treffer ist %1.</numerusform>
            <numerusform>1 von %2 Treffern entzaubert das Monster. Die Chance darauf bei %Ln Treffern ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 destroys the golem, which counts as a kill. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 von %2 Treffern zerstört den Golem, was als Sieg zählt. Die Chance darauf bei %Ln Treffer ist %1.</numerusform>
            <numerusform>1 von %2 Treffern zerstört den Golem, was als Sieg zählt. Die Chance darauf bei %Ln Treffern ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 von %2 Treffern verwandelt den Helden zurück und stiehlt nichts. Die Chance darauf bei %Ln Treffer ist %1.</numerusform>
            <numerusform>1 von %2 Treffern verwandelt den Helden zurück und stiehlt nichts. Die Chance darauf bei %Ln Treffern ist %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 kills the hero. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 von %2 Treffern tötet den Helden. Die Chance darauf bei %Ln Treffer ist %1.</numerusform>
            <numerusform>1 von %2 Treffern tötet den Helden. Die Chance darauf bei %Ln Treffern ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only powers that were gained for good can go. A theft takes any of those n alike, and fails with chance (1 − n/74)^200.</source>
        <translation>Nur dauerhaft erworbene Kräfte können verloren gehen. Ein Diebstahl nimmt jede dieser n gleich oft und scheitert mit Chance (1 − n/74)^200.</translation>
    </message>
    <message>
        <source>Only powers that would wear off by themselves can go.</source>
        <translation>Nur Kräfte, die von selbst vergehen würden, können verloren gehen.</translation>
    </message>
    <message>
        <source>Of a resistance it takes the part from race or level, and 50 + d50 points more. A tick is 100 points, and the chance is that of losing any.</source>
        <translation>Von einer Resistenz nimmt er den Teil aus Volk oder Stufe und 50 + d50 Punkte dazu. Ein Haken sind 100 Punkte, und die Chance gilt für jeden Verlust.</translation>
    </message>
    <message>
        <source>Even powers that come from race or level can go.</source>
        <translation>Auch Kräfte aus Volk oder Stufe können verloren gehen.</translation>
    </message>
    <message>
        <source>Power lost</source>
        <translation>Verlorene Kraft</translation>
    </message>
    <message>
        <source>A die with %1 sides picks a place in the list of powers, and the victim loses the first that they have from there on. So a power is likelier to go if they lack those just before it.</source>
        <translation>Ein Würfel mit %1 Seiten wählt einen Platz in der Liste der Kräfte, und das Opfer verliert die erste, die es von dort an hat. Eine Kraft geht also eher verloren, wenn ihm die direkt davor fehlen.</translation>
    </message>
    <message>
        <source>Nothing by night: it steals only from %1 to %2.</source>
        <translation>Nachts nichts: Er stiehlt nur von %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>TheftView</name>
    <message>
        <source>Nothing can be stolen.</source>
        <translation>Nichts kann gestohlen werden.</translation>
    </message>
    <message numerus="yes">
        <source>The chance of losing each power within %Ln hits</source>
        <translation>
            <numerusform>Die Chance, jede Kraft bei %Ln Treffer zu verlieren</numerusform>
            <numerusform>Die Chance, jede Kraft bei %Ln Treffern zu verlieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The chance of each loss</source>
        <translation>Die Chance jedes Verlusts</translation>
    </message>
</context>
<context>
    <name>ThresholdPlot</name>
    <message>
        <source>died growing up</source>
        <translation>beim Heranwachsen gestorben</translation>
    </message>
    <message>
        <source>a loop: no cap</source>
        <translation>Schleife: kein Maximum</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
    <message>
        <source>Level %1, as %2</source>
        <translation>Stufe %1, als %2</translation>
    </message>
    <message>
        <source>cap was %1</source>
        <translation>Max. war %1</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>HP to pass</source>
        <translation>Zu übertreffende TP</translation>
    </message>
    <message>
        <source>Form before the what-ifs</source>
        <translation>Form vor den Annahmen</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>For the next level its maximum HP must pass %1.</source>
        <translation>Für die nächste Stufe müssen seine maximalen TP über %1 steigen.</translation>
    </message>
    <message>
        <source>HP needed for each level</source>
        <translation>Nötige TP je Stufe</translation>
    </message>
    <message>
        <source>dies on reaching level %1</source>
        <translation>stirbt beim Erreichen von Stufe %1</translation>
    </message>
    <message>
        <source>HP to pass before</source>
        <translation>Schwelle vorher</translation>
    </message>
    <message>
        <source>this one stops at %1 · %2</source>
        <translation>dieses endet bei %1 · %2</translation>
    </message>
    <message>
        <source>cap %1 · %2</source>
        <translation>Maximum %1 · %2</translation>
    </message>
    <message>
        <source>%1 on your victims</source>
        <translation>%1 bei Ihren Gegnern</translation>
    </message>
    <message>
        <source>most likely here</source>
        <translation>am ehesten hier</translation>
    </message>
    <message>
        <source>died here</source>
        <translation>hier gestorben</translation>
    </message>
</context>
<context>
    <name>UserActions</name>
    <message>
        <source>Switch game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>Ereignis entfernen</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Remove monster</source>
        <translation>Monster entfernen</translation>
    </message>
    <message>
        <source>Roll newborn</source>
        <translation>Neugeborenes würfeln</translation>
    </message>
    <message>
        <source>Roll starting pet</source>
        <translation>Starthaustier würfeln</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>%1 copy %2</source>
        <translation>%1 Kopie %2</translation>
    </message>
    <message>
        <source>Copy species</source>
        <translation>Art kopieren</translation>
    </message>
    <message>
        <source>Revert species</source>
        <translation>Art zurücksetzen</translation>
    </message>
    <message>
        <source>Delete species</source>
        <translation>Art löschen</translation>
    </message>
    <message>
        <source>Genocide</source>
        <translation>Ausrotten</translation>
    </message>
    <message>
        <source>Pin species</source>
        <translation>Art anheften</translation>
    </message>
    <message>
        <source>Unpin species</source>
        <translation>Art lösen</translation>
    </message>
    <message>
        <source>Change luck</source>
        <translation>Glück ändern</translation>
    </message>
    <message>
        <source>Change base level</source>
        <translation>Grundstufe ändern</translation>
    </message>
    <message>
        <source>Move monster</source>
        <translation>Monster verschieben</translation>
    </message>
    <message>
        <source>Revert what-ifs</source>
        <translation>Annahmen zurücksetzen</translation>
    </message>
    <message>
        <source>Open variant</source>
        <translation>Variante öffnen</translation>
    </message>
    <message>
        <source>Simulate runs</source>
        <translation>Läufe simulieren</translation>
    </message>
    <message>
        <source>Gremlin event</source>
        <translation>Gremlin-Ereignis</translation>
    </message>
</context>
<context>
    <name>VariantActions</name>
    <message>
        <source>Save as a Variant</source>
        <translation>Als Variante speichern</translation>
    </message>
    <message>
        <source>The variant&apos;s name</source>
        <translation>Der Name der Variante</translation>
    </message>
    <message>
        <source>Your changes to the rules and species of %1 become a game of their own, in one file that you can pass on.</source>
        <translation>Ihre Änderungen an Regeln und Arten von %1 werden ein eigenes Spiel, in einer Datei, die Sie weitergeben können.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save as a variant</source>
        <translation>Als Variante speichern</translation>
    </message>
    <message>
        <source>Not Opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>Remove variant</source>
        <translation>Variante entfernen</translation>
    </message>
    <message>
        <source>the source that it comes from has this name</source>
        <translation>der Quelltext, aus dem sie stammt, hat diesen Namen</translation>
    </message>
</context>
<context>
    <name>VariantFile</name>
    <message>
        <source>&quot;%1&quot; is set for one scenario, and is no rule of a variant</source>
        <translation>„%1“ gilt für ein Szenario und ist keine Regel einer Variante</translation>
    </message>
    <message>
        <source>This is not a Grownups variant, which has &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Dies ist keine Grownups-Variante; eine solche hat &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It was made by a newer version (format %1). This one reads formats up to %2.</source>
        <translation>Sie stammt von einer neueren Version (Format %1). Diese liest Formate bis %2.</translation>
    </message>
    <message>
        <source>The variant would take more than 16 MB, which is the limit.</source>
        <translation>Die Variante bräuchte mehr als 16 MB, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>a variant needs a name</source>
        <translation>eine Variante braucht einen Namen</translation>
    </message>
    <message>
        <source>a variant cannot have the name of a built-in game</source>
        <translation>eine Variante darf nicht wie ein eingebautes Spiel heißen</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (eigene)</translation>
    </message>
</context>
<context>
    <name>VariantSource</name>
    <message>
        <source>The table &quot;grownups&quot; of mondata.c was not found, so the species keep the game&apos;s own next forms.</source>
        <translation>Die Tabelle „grownups“ aus mondata.c wurde nicht gefunden, daher behalten die Arten die nächsten Formen des Spiels.</translation>
    </message>
    <message>
        <source>Two pairs for one species: the one on line %1 counts, and this one, into %2, does not.</source>
        <translation>Zwei Paare für eine Art: Das in Zeile %1 gilt, dieses hier, zu %2, nicht.</translation>
    </message>
    <message>
        <source>There is no monster table here: the folder has no monst.c or monsters.h.</source>
        <translation>Hier ist keine Monstertabelle: Der Ordner hat weder monst.c noch monsters.h.</translation>
    </message>
    <message>
        <source>There is no monster table here: %1 has no MON(…) entries.</source>
        <translation>Hier ist keine Monstertabelle: %1 hat keine MON(…)-Einträge.</translation>
    </message>
    <message numerus="yes">
        <source>The table states no difficulty. For %n new species the base level stands in for it, so where they turn up is approximate.</source>
        <translation>
            <numerusform>Die Tabelle nennt keine Schwierigkeit. Für %n neue Art steht die Grundstufe an ihrer Stelle, daher ist nur ungefähr bekannt, wo sie auftaucht.</numerusform>
            <numerusform>Die Tabelle nennt keine Schwierigkeit. Für %n neue Arten steht die Grundstufe an ihrer Stelle, daher ist nur ungefähr bekannt, wo sie auftauchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the tables of monsters and growth pairs are read. Exceptions that are written as code, such as a golem&apos;s HP or a form that only females take, are not seen. Those of the chosen game stand in for them.</source>
        <translation>Gelesen werden nur die Tabellen der Monster und der Wachstumspaare. Ausnahmen, die als Programmcode geschrieben sind, etwa die TP eines Golems oder eine Form nur für Weibchen, werden nicht gesehen. An ihrer Stelle gelten die des gewählten Spiels.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>Changes as it grows up</source>
        <translation>Ändert sich beim Heranwachsen</translation>
    </message>
    <message>
        <source>Getting about</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Carrying</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>Turned to stone</source>
        <translation>Versteinert</translation>
    </message>
    <message>
        <source>Weight that it can carry</source>
        <translation>Gewicht, das es tragen kann</translation>
    </message>
    <message>
        <source>Is a large target for weapons</source>
        <translation>Ist für Waffen ein großes Ziel</translation>
    </message>
    <message>
        <source>Slips out of body armor</source>
        <translation>Rutscht aus der Rüstung</translation>
    </message>
    <message>
        <source>Bursts out of body armor</source>
        <translation>Sprengt die Rüstung</translation>
    </message>
    <message>
        <source>Can wear a suit of armor</source>
        <translation>Kann eine Rüstung tragen</translation>
    </message>
    <message>
        <source>Can wear a shirt</source>
        <translation>Kann ein Hemd tragen</translation>
    </message>
    <message>
        <source>Can wear a cloak</source>
        <translation>Kann einen Umhang tragen</translation>
    </message>
    <message>
        <source>Can wear a mummy wrapping</source>
        <translation>Kann Mumienbinden tragen</translation>
    </message>
    <message>
        <source>Can wear a soft hat</source>
        <translation>Kann eine Mütze tragen</translation>
    </message>
    <message>
        <source>Can be saddled</source>
        <translation>Lässt sich satteln</translation>
    </message>
    <message>
        <source>Gets through iron bars</source>
        <translation>Kommt durch Eisengitter</translation>
    </message>
    <message>
        <source>Fits through a diagonal gap</source>
        <translation>Passt durch diagonale Lücken</translation>
    </message>
    <message>
        <source>Can be swallowed whole</source>
        <translation>Kann verschlungen werden</translation>
    </message>
    <message>
        <source>Falls through holes</source>
        <translation>Fällt durch Löcher</translation>
    </message>
    <message>
        <source>Its statue can hide a book</source>
        <translation>Seine Statue kann ein Buch bergen</translation>
    </message>
    <message>
        <source>Its statue fits in a box</source>
        <translation>Seine Statue passt in eine Kiste</translation>
    </message>
    <message>
        <source>it is small or tiny</source>
        <translation>es ist klein oder winzig</translation>
    </message>
    <message>
        <source>it is solid, and medium or bigger</source>
        <translation>es ist fest und mindestens mittelgroß</translation>
    </message>
    <message>
        <source>it is medium or smaller</source>
        <translation>es ist höchstens mittelgroß</translation>
    </message>
    <message>
        <source>it is large or bigger</source>
        <translation>es ist groß oder noch größer</translation>
    </message>
    <message>
        <source>it is smaller than huge</source>
        <translation>es ist kleiner als riesig</translation>
    </message>
    <message>
        <source>it is huge or bigger</source>
        <translation>es ist riesig oder noch größer</translation>
    </message>
    <message>
        <source>it is tiny</source>
        <translation>es ist winzig</translation>
    </message>
    <message>
        <source>it is bigger than tiny</source>
        <translation>es ist größer als winzig</translation>
    </message>
    <message>
        <source>it is too big, and would burst it</source>
        <translation>es ist zu groß und würde das sprengen</translation>
    </message>
    <message>
        <source>it is too small, and would slip out</source>
        <translation>es ist zu klein und würde herausrutschen</translation>
    </message>
    <message>
        <source>the hero&apos;s own %1, scaled by its body weight</source>
        <translation>die %1 des Helden, umgerechnet auf sein Körpergewicht</translation>
    </message>
    <message>
        <source>in proportion to its body weight</source>
        <translation>im Verhältnis zu seinem Körpergewicht</translation>
    </message>
    <message>
        <source>by its body weight, halved as it is not strong</source>
        <translation>nach Körpergewicht, halbiert, da es nicht stark ist</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Weight that a hero in this form can carry</source>
        <translation>Traglast eines Helden in dieser Form</translation>
    </message>
</context>
<context>
    <name>VictimFields</name>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Takes the level of a typical monster of this species.</source>
        <translation>Übernimmt die Stufe eines typischen Monsters dieser Art.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>all of one level</source>
        <translation>alle gleicher Stufe</translation>
    </message>
    <message>
        <source>from a list</source>
        <translation>aus einer Liste</translation>
    </message>
    <message>
        <source>whoever turns up</source>
        <translation>wer gerade kommt</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Only those a pet would attack</source>
        <translation>Nur solche, die ein Haustier angreift</translation>
    </message>
    <message>
        <source>A pet leaves stronger monsters alone, and takes on more of them as it grows.</source>
        <translation>Ein Haustier lässt stärkere Monster in Ruhe und wagt sich an mehr davon, wenn es wächst.</translation>
    </message>
    <message>
        <source>Add a victim</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Remove a victim</source>
        <translation>Gegner entfernen</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Hero&apos;s level</source>
        <translation>Heldenstufe</translation>
    </message>
    <message>
        <source>On the Planes</source>
        <translation>Auf den Elementarebenen</translation>
    </message>
    <message>
        <source>The last part of the game. For an elemental, its own plane.</source>
        <translation>Der letzte Teil des Spiels. Für einen Elementar seine eigene Ebene.</translation>
    </message>
    <message>
        <source>Victim&apos;s level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>Stronger victims give more. In NetHack a kill rolls a die with one side more than the victim&apos;s level.</source>
        <translation>Stärkere Gegner bringen mehr. In NetHack wirft ein Sieg einen Würfel mit einer Seite mehr, als der Gegner Stufen hat.</translation>
    </message>
</context>
<context>
    <name>VictimsSection</name>
    <message>
        <source>A pet&apos;s victims: %1</source>
        <translation>Haustier-Gegner: %1</translation>
    </message>
    <message>
        <source>Victims: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>A species or a level, and its share of the kills:</source>
        <translation>Eine Art oder eine Stufe, und ihr Anteil an den Siegen:</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Working on the file…</source>
        <translation>Datei wird verarbeitet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message>
        <source>%1: “%2” changed</source>
        <translation>%1: „%2“ geändert</translation>
    </message>
    <message>
        <source>%1: %2 %3 → %4</source>
        <translation>%1: %2 %3 → %4</translation>
    </message>
    <message>
        <source>%1: wiped out</source>
        <translation>%1: ausgerottet</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Cap %1 → %2.</source>
        <translation>Maximum %1 → %2.</translation>
    </message>
    <message>
        <source>Kills to %1 %2 → %3.</source>
        <translation>Siege bis %1 %2 → %3.</translation>
    </message>
    <message>
        <source>Kills to the cap %1 → %2.</source>
        <translation>Siege bis zum Maximum %1 → %2.</translation>
    </message>
    <message>
        <source>Last form %1 → %2.</source>
        <translation>Letzte Form %1 → %2.</translation>
    </message>
    <message>
        <source>HP at the cap %1 → %2.</source>
        <translation>TP am Maximum %1 → %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n answers on the Body page change.</source>
        <translation>
            <numerusform>%n Antwort auf der Seite Körper ändert sich.</numerusform>
            <numerusform>%n Antworten auf der Seite Körper ändern sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cap, and the kills that it takes, stay the same.</source>
        <translation>Sein Maximum und die nötigen Siege bleiben gleich.</translation>
    </message>
    <message>
        <source>%1: now grows into %2</source>
        <translation>%1: wird nun zu %2</translation>
    </message>
    <message>
        <source>%1: now grows into nothing</source>
        <translation>%1: wächst nun zu nichts heran</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Für %1: %2</translation>
    </message>
    <message>
        <source>%1 now dies on reaching level %2.</source>
        <translation>%1 stirbt nun beim Erreichen von Stufe %2.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message numerus="yes">
        <source>The caps of %Ln species move.</source>
        <translation>
            <numerusform>Das Maximum von %Ln Art ändert sich.</numerusform>
            <numerusform>Die Maxima von %Ln Arten ändern sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln species have other HP at their caps.</source>
        <translation>
            <numerusform>%Ln Art hat andere TP an ihrem Maximum.</numerusform>
            <numerusform>%Ln Arten haben andere TP an ihrem Maximum.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WikiCases</name>
    <message>
        <source>Open a case</source>
        <translation>Fall öffnen</translation>
    </message>
</context>
<context>
    <name>WikiList</name>
    <message>
        <source>Where NetHackWiki and the games disagree, Grownups follows the games. Each case opens in NetHack 3.6.7.</source>
        <translation>Wo NetHackWiki und die Spiele sich widersprechen, folgt Grownups den Spielen. Jeder Fall öffnet sich in NetHack 3.6.7.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>The wiki: %1</source>
        <translation>Das Wiki: %1</translation>
    </message>
</context>
<context>
    <name>WikiText</name>
    <message>
        <source>Lists a wolf cub.</source>
        <translation>Nennt einen wolf cub.</translation>
    </message>
    <message>
        <source>NetHack has no wolf cub. Only the winter wolf has a cub.</source>
        <translation>In NetHack gibt es keinen wolf cub. Nur der winter wolf hat ein Junges.</translation>
    </message>
    <message>
        <source>Has gargoyles gaining wings.</source>
        <translation>Lässt Gargoyles Flügel wachsen.</translation>
    </message>
    <message>
        <source>NetHack&apos;s gargoyle never becomes a winged gargoyle.</source>
        <translation>In NetHack wird ein gargoyle nie zum winged gargoyle.</translation>
    </message>
    <message>
        <source>Can be read as 3/2 of the next form&apos;s base.</source>
        <translation>Lässt sich als 3/2 der Grundstufe der nächsten Form lesen.</translation>
    </message>
    <message>
        <source>The limit is 3/2 of its own base, or the next form&apos;s base itself if that is higher.</source>
        <translation>Die Grenze ist 3/2 der eigenen Grundstufe oder die Grundstufe der nächsten Form, falls diese höher ist.</translation>
    </message>
    <message>
        <source>Mentions no ceiling.</source>
        <translation>Nennt keinen Höchstwert.</translation>
    </message>
    <message>
        <source>Each level-up cuts maximum HP to 400.</source>
        <translation>Jeder Aufstieg begrenzt die max. TP auf 400.</translation>
    </message>
    <message>
        <source>Leaves out monsters with HP to spare.</source>
        <translation>Übergeht Monster mit überzähligen TP.</translation>
    </message>
    <message>
        <source>One that is already past its threshold gains a level from any kill.</source>
        <translation>Wer seine Schwelle schon überschritten hat, steigt mit jedem Sieg eine Stufe auf.</translation>
    </message>
    <message>
        <source>Sets wraith corpses no limit.</source>
        <translation>Setzt Geisterleichen keine Grenze.</translation>
    </message>
    <message>
        <source>A pet gains from wraith corpses only up to its base level + 15.</source>
        <translation>Ein Haustier steigt durch Geisterleichen nur bis zu seiner Grundstufe + 15 auf.</translation>
    </message>
    <message>
        <source>Drops huge monsters through holes.</source>
        <translation>Lässt riesige Monster durch Löcher fallen.</translation>
    </message>
    <message>
        <source>Outside Sokoban, huge monsters fall through neither holes nor trap doors.</source>
        <translation>Außerhalb von Sokoban fallen riesige Monster weder durch Löcher noch durch Falltüren.</translation>
    </message>
    <message>
        <source>Asks only that a cloak&apos;s wearer be medium or less.</source>
        <translation>Verlangt nur, dass der Träger eines Umhangs höchstens mittelgroß ist.</translation>
    </message>
    <message>
        <source>Tiny and handless monsters wear no cloak, and a medium one must fit a suit.</source>
        <translation>Winzige Monster und solche ohne Hände tragen keinen Umhang, und ein mittelgroßes muss in eine Rüstung passen.</translation>
    </message>
    <message>
        <source>Goes by size for forms without a corpse.</source>
        <translation>Geht bei Formen ohne Leiche nach der Größe.</translation>
    </message>
    <message>
        <source>Size sets the carry limit only at a weight of 0, corpse or not.</source>
        <translation>Die Größe bestimmt die Traglast nur bei Gewicht 0, ob mit oder ohne Leiche.</translation>
    </message>
    <message>
        <source>Goes by maximum HP, and ignores extinction.</source>
        <translation>Geht nach den max. TP und übergeht das Aussterben.</translation>
    </message>
    <message>
        <source>A gremlin&apos;s division needs current HP above 1, and stops at extinction.</source>
        <translation>Ein Gremlin teilt sich nur mit mehr als 1 aktuellen TP, und nicht mehr, wenn die Art ausgestorben ist.</translation>
    </message>
    <message>
        <source>Makes the two halves alike.</source>
        <translation>Macht beide Hälften gleich.</translation>
    </message>
    <message>
        <source>When a gremlin with odd HP divides, the parent keeps the extra point.</source>
        <translation>Teilt sich ein Gremlin mit ungeraden TP, behält das Original den übrigen Punkt.</translation>
    </message>
    <message>
        <source>Has gremlins heading for water.</source>
        <translation>Lässt Gremlins Wasser aufsuchen.</translation>
    </message>
    <message>
        <source>Lets vapor divide any gremlin.</source>
        <translation>Lässt Dampf jeden Gremlin teilen.</translation>
    </message>
    <message>
        <source>Vapor divides only a hero in gremlin form.</source>
        <translation>Dampf teilt nur einen Helden in Gremlin-Form.</translation>
    </message>
    <message>
        <source>Scares gremlins throughout Sunsword&apos;s light.</source>
        <translation>Verscheucht Gremlins im ganzen Lichtkreis von Sunsword.</translation>
    </message>
    <message>
        <source>Only gremlins next to Sunsword&apos;s wielder flee from it.</source>
        <translation>Nur Gremlins direkt neben dem Träger von Sunsword fliehen davor.</translation>
    </message>
    <message>
        <source>Gives a camera d4.</source>
        <translation>Gibt einer Kamera d4.</translation>
    </message>
    <message>
        <source>A camera does a gremlin at most d4 in 5.0.0. Before that it does 0 to 3, and never kills.</source>
        <translation>Eine Kamera fügt einem Gremlin in 5.0.0 höchstens d4 Schaden zu. Davor sind es 0 bis 3, und sie tötet nie.</translation>
    </message>
    <message>
        <source>Values a gremlin at 61 points.</source>
        <translation>Bewertet einen Gremlin mit 61 Punkten.</translation>
    </message>
    <message>
        <source>A gremlin is worth 61 points only in 3.4.3 and SLASH&apos;EM. Later it is 36.</source>
        <translation>Ein Gremlin ist nur in 3.4.3 und SLASH&apos;EM 61 Punkte wert. Später sind es 36.</translation>
    </message>
    <message>
        <source>Unlike the wiki: %1</source>
        <translation>Anders als im Wiki: %1</translation>
    </message>
    <message>
        <source>What the wiki does</source>
        <translation>Was das Wiki tut</translation>
    </message>
    <message>
        <source>What the games do</source>
        <translation>Was die Spiele tun</translation>
    </message>
    <message>
        <source>Nothing in NetHack, SLASH&apos;EM or Hack&apos;EM draws gremlins to water.</source>
        <translation>Nichts in NetHack, SLASH&apos;EM oder Hack&apos;EM zieht Gremlins zum Wasser.</translation>
    </message>
    <message>
        <source>Wants many attacks, to kill clones before they hit back.</source>
        <translation>Rät zu vielen Angriffen, um Klone zu töten, bevor sie zurückschlagen.</translation>
    </message>
    <message>
        <source>A monster answers only a hit that it survives, so a gremlin with 1 HP hardly ever does. More attacks only save time.</source>
        <translation>Ein Monster erwidert nur einen Treffer, den es überlebt, ein Gremlin mit 1 TP also fast nie. Mehr Angriffe sparen nur Zeit.</translation>
    </message>
    <message>
        <source>Calls tame clones with 1 HP too frail, even polymorphed.</source>
        <translation>Nennt zahme Klone mit 1 TP zu schwach, selbst verwandelt.</translation>
    </message>
    <message>
        <source>From 3.6.7 on, a polymorphed clone takes its new form with full, newly rolled HP.</source>
        <translation>Ab 3.6.7 nimmt ein verwandelter Klon seine neue Form mit vollen, neu gewürfelten TP an.</translation>
    </message>
</context>
<context>
    <name>grownups::AnswerCard</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>This tab takes its likeliest state: level %1, with %2 HP.</source>
        <translation>Dieser Reiter nimmt den wahrscheinlichsten Zustand: Stufe %1 mit %2 TP.</translation>
    </message>
    <message>
        <source>It starts from all that it may be now: %1.</source>
        <translation>Ausgangspunkt ist alles, was es jetzt sein kann: %1.</translation>
    </message>
</context>
<context>
    <name>grownups::AttackRow</name>
    <message>
        <source>Kind of attack</source>
        <translation>Angriffsart</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Anzahl der Würfel</translation>
    </message>
    <message>
        <source>d</source>
        <translation>d</translation>
    </message>
    <message>
        <source>Sides of each die</source>
        <translation>Seiten je Würfel</translation>
    </message>
    <message>
        <source>Kind of damage</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Remove this attack</source>
        <translation>Diesen Angriff entfernen</translation>
    </message>
</context>
<context>
    <name>grownups::AttacksEditor</name>
    <message>
        <source>Add an attack</source>
        <translation>Angriff hinzufügen</translation>
    </message>
</context>
<context>
    <name>grownups::Autosave</name>
    <message>
        <source>Autosave failed: %1</source>
        <translation>Automatisches Speichern fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 could not be written.</source>
        <translation>%1 konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>grownups::BodyPage</name>
    <message>
        <source>What if its body differed?</source>
        <translation>Mit anderer Gestalt?</translation>
    </message>
    <message>
        <source>Its situation</source>
        <translation>Seine Lage</translation>
    </message>
    <message>
        <source>The hero, in this form</source>
        <translation>Der Held in dieser Form</translation>
    </message>
    <message>
        <source>Form to edit</source>
        <translation>Welche Form</translation>
    </message>
</context>
<context>
    <name>grownups::ChainDiagram</name>
    <message>
        <source>Diagram of the Markov chain</source>
        <translation>Diagramm der Markow-Kette</translation>
    </message>
    <message>
        <source>to level</source>
        <translation>zu Stufe</translation>
    </message>
    <message>
        <source>with HP</source>
        <translation>mit TP</translation>
    </message>
</context>
<context>
    <name>grownups::ChainView</name>
    <message>
        <source>Chances of each move, from a row to a column</source>
        <translation>Chancen jedes Übergangs, von einer Zeile zu einer Spalte</translation>
    </message>
    <message>
        <source>Its level and HP are all that decide what happens next. Each row gives the chances of where one more kill takes it. The picture ends at the last states, so they lead only to themselves. Point at a row or a cell to see its arrows.</source>
        <translation>Allein Stufe und TP bestimmen, was als Nächstes geschieht. Jede Zeile nennt die Chancen, wohin ein weiterer Sieg führt. Das Bild endet bei den letzten Zuständen, daher führen sie nur zu sich selbst. Zeigen Sie auf eine Zeile oder Zelle, um ihre Pfeile zu sehen.</translation>
    </message>
</context>
<context>
    <name>grownups::ChainWalk</name>
    <message>
        <source>A walk through the Markov chain</source>
        <translation>Ein Weg durch die Markow-Kette</translation>
    </message>
    <message>
        <source>HP at level %1</source>
        <translation>TP auf Stufe %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>grownups::ChoicesEditor</name>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>grownups::ClassScreen</name>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
</context>
<context>
    <name>grownups::ColonyStage</name>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>One turn on</source>
        <translation>Einen Zug weiter</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Whole colony</source>
        <translation>Ganze Kolonie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>Turn %1: %Ln alive</source>
        <translation>
            <numerusform>Zug %1: %Ln lebt</numerusform>
            <numerusform>Zug %1: %Ln leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Each fork is a division, and the numbers are HP.</source>
        <translation>Jede Gabel ist eine Teilung, und die Zahlen sind TP.</translation>
    </message>
    <message>
        <source>A stack is a branch, folded up.</source>
        <translation>Ein Stapel ist ein eingeklappter Ast.</translation>
    </message>
</context>
<context>
    <name>grownups::ColumnList</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>What “%1” is read as</source>
        <translation>Als was „%1“ gelesen wird</translation>
    </message>
</context>
<context>
    <name>grownups::CompactWindow</name>
    <message>
        <source>My Pet – Grownups</source>
        <translation>Mein Haustier – Grownups</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>This monster is not followed. Choose your pet above.</source>
        <translation>Dieses Monster wird nicht begleitet. Wählen Sie oben Ihr Haustier.</translation>
    </message>
    <message>
        <source>Entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>Zurück zum Jetzt</translation>
    </message>
</context>
<context>
    <name>grownups::DerivedValue</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Cancelled before it was worked out.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>grownups::DuelCard</name>
    <message>
        <source>The duel, and where its chances come from</source>
        <translation>Der Zweikampf, und woher seine Chancen kommen</translation>
    </message>
    <message>
        <source>Nothing turns up here. Choose a foe for one duel.</source>
        <translation>Hier taucht nichts auf. Wählen Sie einen Gegner für einen Zweikampf.</translation>
    </message>
    <message>
        <source>Against %1 that is peaceful</source>
        <translation>Gegen %1 (friedlich)</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Change or watch it</source>
        <translation>Ändern oder ansehen</translation>
    </message>
</context>
<context>
    <name>grownups::DuelReplay</name>
    <message>
        <source>Turn %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>Pet: %1 HP</source>
        <translation>Haustier: %1 TP</translation>
    </message>
    <message>
        <source>Foe: %1 HP</source>
        <translation>Gegner: %1 TP</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Blow by blow</source>
        <translation>Schlag für Schlag</translation>
    </message>
    <message>
        <source>Pet&apos;s HP</source>
        <translation>TP des Haustiers</translation>
    </message>
    <message>
        <source>Foe&apos;s HP</source>
        <translation>TP des Gegners</translation>
    </message>
    <message>
        <source>Watch another</source>
        <translation>Noch einen</translation>
    </message>
    <message>
        <source>Watch one</source>
        <translation>Einen ansehen</translation>
    </message>
    <message>
        <source>The odds are worked out over every way that the dice can fall. Watch one of those ways.</source>
        <translation>Die Chancen sind über alle Arten berechnet, wie die Würfel fallen können. Sehen Sie sich eine davon an.</translation>
    </message>
</context>
<context>
    <name>grownups::EncodingBox</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>This gives: %1</source>
        <translation>Das ergibt: %1</translation>
    </message>
</context>
<context>
    <name>grownups::EncounterView</name>
    <message>
        <source>Go on from here</source>
        <translation>Ab hier weiter</translation>
    </message>
    <message>
        <source>Possible outcomes</source>
        <translation>Mögliche Ergebnisse</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Keep outcome</source>
        <translation>Ergebnis behalten</translation>
    </message>
    <message>
        <source>Roll %1: %2</source>
        <translation>Wurf %1: %2</translation>
    </message>
</context>
<context>
    <name>grownups::EventsPanel</name>
    <message>
        <source>×10</source>
        <translation>×10</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Zehnmal</translation>
    </message>
    <message>
        <source>A scenario holds at most %1 events.</source>
        <translation>Ein Szenario fasst höchstens %1 Ereignisse.</translation>
    </message>
    <message>
        <source>To next form</source>
        <translation>Nächste Form</translation>
    </message>
    <message>
        <source>To its cap</source>
        <translation>Bis Maximum</translation>
    </message>
    <message>
        <source>To its limit</source>
        <translation>Bis Grenze</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>What happens next</source>
        <translation>Was als Nächstes geschieht</translation>
    </message>
    <message>
        <source>The next victim is of level %1.</source>
        <translation>Der nächste Gegner hat Stufe %1.</translation>
    </message>
    <message>
        <source>%1 (against the rules)</source>
        <translation>%1 (gegen die Regeln)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>grownups::FamilyTree</name>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>A branch of %1 living, with %2 HP between them, and %3 dead. Click to open it.</source>
        <translation>Ein Zweig: %1 lebend, mit zusammen %2 TP, und %3 tot. Zum Öffnen klicken.</translation>
    </message>
    <message>
        <source>Number %1, a clone (%2): %3.</source>
        <translation>Nummer %1, ein Klon (%2): %3.</translation>
    </message>
    <message>
        <source>It divided on turn %1.</source>
        <translation>Er hat sich in Zug %1 geteilt.</translation>
    </message>
    <message>
        <source>Divisions before</source>
        <translation>Teilungen davor</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Full HP</source>
        <translation>Volle TP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Living in its branch</source>
        <translation>Lebende im Zweig</translation>
    </message>
    <message>
        <source>Dead in its branch</source>
        <translation>Tote im Zweig</translation>
    </message>
    <message>
        <source>a folded branch</source>
        <translation>ein eingeklappter Zweig</translation>
    </message>
    <message>
        <source>divided on turn %1</source>
        <translation>in Zug %1 geteilt</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebt</translation>
    </message>
    <message>
        <source>Number %1, one of the first (%2): %3.</source>
        <translation>Nummer %1, einer der ersten (%2): %3.</translation>
    </message>
    <message>
        <source>level %1, %2</source>
        <translation>Stufe %1, %2</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 TP</translation>
    </message>
</context>
<context>
    <name>grownups::FieldCaption</name>
    <message>
        <source>Revert “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Edited. Click to go back to: %1</source>
        <translation>Geändert. Ein Klick setzt zurück auf: %1</translation>
    </message>
</context>
<context>
    <name>grownups::FieldEditor</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>No species</source>
        <translation>Keine Art</translation>
    </message>
</context>
<context>
    <name>grownups::FieldModel</name>
    <message>
        <source>Revert “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Es muss eine ganze Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>That has %1 characters, and the most is %2.</source>
        <translation>Das sind %1 Zeichen, erlaubt sind höchstens %2.</translation>
    </message>
</context>
<context>
    <name>grownups::FightsPage</name>
    <message>
        <source>Views of fights</source>
        <translation>Ansichten der Kämpfe</translation>
    </message>
    <message>
        <source>Who turns up</source>
        <translation>Wer auftaucht</translation>
    </message>
    <message>
        <source>One duel</source>
        <translation>Ein Zweikampf</translation>
    </message>
    <message>
        <source>Peaceful people</source>
        <translation>Friedliche Leute</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Verwandlung</translation>
    </message>
    <message>
        <source>Polymorph it</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>The pet</source>
        <translation>Das Haustier</translation>
    </message>
    <message>
        <source>The foe</source>
        <translation>Der Gegner</translation>
    </message>
    <message>
        <source>The place</source>
        <translation>Der Ort</translation>
    </message>
    <message>
        <source>The duel is worked out over all that it may be.</source>
        <translation>Der Zweikampf ist über alles berechnet, was es sein kann.</translation>
    </message>
    <message>
        <source>A change here goes into your pet&apos;s history. To look ahead, undo it afterwards.</source>
        <translation>Eine Änderung hier kommt in den Verlauf Ihres Haustiers. Wenn Sie nur vorausschauen, machen Sie sie danach rückgängig.</translation>
    </message>
</context>
<context>
    <name>grownups::FileActions</name>
    <message>
        <source>Not Opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Overwrite?</source>
        <translation>Überschreiben?</translation>
    </message>
    <message>
        <source>Overwrite it? Save As keeps both.</source>
        <translation>Überschreiben? Mit „Speichern unter“ bleiben beide erhalten.</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>Änderungen zuerst speichern?</translation>
    </message>
    <message>
        <source>Recover Unsaved Work?</source>
        <translation>Ungespeichertes wiederherstellen?</translation>
    </message>
    <message>
        <source>Grownups ended before “%1” was saved. There is a copy from %2.</source>
        <translation>Grownups wurde beendet, bevor „%1“ gespeichert war. Es gibt eine Kopie (Stand: %2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Not Recovered</source>
        <translation>Nicht wiederhergestellt</translation>
    </message>
    <message>
        <source>There is more unsaved work: see File › Recover Unsaved Work.</source>
        <translation>Es gibt weitere ungespeicherte Arbeit: siehe Datei › Ungespeichertes wiederherstellen.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Import Species</source>
        <translation>Arten importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Not Imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Export Species</source>
        <translation>Arten exportieren</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>Nicht kopiert</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters. Pasting it into Grownups opens this scenario.</source>
        <translation>Code mit %1 Zeichen kopiert. In Grownups eingefügt, öffnet er dieses Szenario.</translation>
    </message>
    <message>
        <source>Not Pasted</source>
        <translation>Nicht eingefügt</translation>
    </message>
    <message>
        <source>Open a Scenario or Variant</source>
        <translation>Szenario oder Variante öffnen</translation>
    </message>
    <message>
        <source>Scenarios and variants (*.grownups *.grownups-variant);;All files (*)</source>
        <translation>Szenarien und Varianten (*.grownups *.grownups-variant);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Copy the game&apos;s messages, a stethoscope&apos;s &quot;Status of…&quot; line, or a code that begins with &quot;grownups:&quot;. Then paste it here.</source>
        <translation>Kopieren Sie Meldungen des Spiels, die Zeile „Status of…“ eines Stethoskops oder einen Code, der mit „grownups:“ beginnt. Fügen Sie das dann hier ein.</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s Source</source>
        <translation>Quelltext einer Variante öffnen</translation>
    </message>
</context>
<context>
    <name>grownups::FoeList</name>
    <message>
        <source>Who turns up here</source>
        <translation>Wer hier auftaucht</translation>
    </message>
</context>
<context>
    <name>grownups::FoeModel</name>
    <message>
        <source>Will not attack</source>
        <translation>Greift nicht an</translation>
    </message>
    <message>
        <source>Foe</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>How the duel ends</source>
        <translation>Wie es ausgeht</translation>
    </message>
    <message>
        <source>Dies</source>
        <translation>Stirbt</translation>
    </message>
    <message>
        <source>%1 is not modelled</source>
        <translation>%1: nicht modelliert</translation>
    </message>
    <message>
        <source>It is %1 of all that turn up here.</source>
        <translation>Er macht %1 aller aus, die hier auftauchen.</translation>
    </message>
</context>
<context>
    <name>grownups::FollowDialog</name>
    <message>
        <source>Follow My Pet</source>
        <translation>Mein Haustier begleiten</translation>
    </message>
    <message>
        <source>Its name in the game, if it has one</source>
        <translation>Sein Name im Spiel, falls es einen hat</translation>
    </message>
    <message>
        <source>Which game are you playing?</source>
        <translation>Welches Spiel spielen Sie?</translation>
    </message>
    <message>
        <source>Which pet did you start with?</source>
        <translation>Mit welchem Haustier haben Sie begonnen?</translation>
    </message>
    <message>
        <source>Or did you tame or hatch it?</source>
        <translation>Oder haben Sie es gezähmt oder ausgebrütet?</translation>
    </message>
    <message>
        <source>Choose its species…</source>
        <translation>Art wählen …</translation>
    </message>
    <message>
        <source>Where you met it decides how strong it was born.</source>
        <translation>Wo Sie es trafen, bestimmt, wie stark es geboren wurde.</translation>
    </message>
</context>
<context>
    <name>grownups::ForecastPage</name>
    <message>
        <source>Views of the forecast</source>
        <translation>Ansichten der Prognose</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Mit der Zeit</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>Markow-Kette</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Kill by kill</source>
        <translation>Sieg für Sieg</translation>
    </message>
    <message>
        <source>After a number of kills</source>
        <translation>Nach einer Zahl von Siegen</translation>
    </message>
    <message>
        <source>Exact chances</source>
        <translation>Exakte Chancen</translation>
    </message>
    <message>
        <source>Simulate it</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>What speeds it up</source>
        <translation>Was es beschleunigt</translation>
    </message>
    <message>
        <source>What this tab shows</source>
        <translation>Was dieser Reiter zeigt</translation>
    </message>
</context>
<context>
    <name>grownups::FormBox</name>
    <message>
        <source>Form to edit</source>
        <translation>Welche Form</translation>
    </message>
    <message>
        <source>Which form of this family to edit</source>
        <translation>Welche Form dieser Familie bearbeitet wird</translation>
    </message>
</context>
<context>
    <name>grownups::FormsModel</name>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>grownups::FormsTable</name>
    <message>
        <source>What it might become</source>
        <translation>Was es werden könnte</translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation>Diese behalten</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Turn it into this</source>
        <translation>Dazu machen</translation>
    </message>
</context>
<context>
    <name>grownups::Gallery</name>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>From age %1 · %2 minutes · %3 slides</source>
        <translation>Ab %1 Jahren · %2 Min. · %3 Folien</translation>
    </message>
</context>
<context>
    <name>grownups::GameChooser</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Your variants</source>
        <translation>Ihre Varianten</translation>
    </message>
    <message>
        <source>A variant of %1.</source>
        <translation>Eine Variante von %1.</translation>
    </message>
</context>
<context>
    <name>grownups::GameComparison</name>
    <message>
        <source>Show my edits</source>
        <translation>Meine Änderungen</translation>
    </message>
    <message>
        <source>Compare with edits</source>
        <translation>Mit Änderungen vergleichen</translation>
    </message>
    <message>
        <source>Where two games differ</source>
        <translation>Worin sich zwei Spiele unterscheiden</translation>
    </message>
    <message>
        <source>You have not edited this game</source>
        <translation>Sie haben dieses Spiel nicht geändert</translation>
    </message>
    <message>
        <source>What your edits change</source>
        <translation>Was Ihre Änderungen bewirken</translation>
    </message>
</context>
<context>
    <name>grownups::GraphView</name>
    <message>
        <source>Growth cards</source>
        <translation>Steckbriefe des Wachstums</translation>
    </message>
</context>
<context>
    <name>grownups::GremlinsPage</name>
    <message>
        <source>Colony</source>
        <translation>Kolonie</translation>
    </message>
    <message>
        <source>One gremlin</source>
        <translation>Ein Gremlin</translation>
    </message>
    <message>
        <source>Theft</source>
        <translation>Diebstahl</translation>
    </message>
    <message>
        <source>Views of gremlins</source>
        <translation>Ansichten der Gremlins</translation>
    </message>
    <message>
        <source>In each game</source>
        <translation>In jedem Spiel</translation>
    </message>
    <message>
        <source>Views of the colony</source>
        <translation>Ansichten der Kolonie</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Lohn</translation>
    </message>
    <message>
        <source>These are the gremlins of %1, as this scenario was saved.</source>
        <translation>Dies sind die Gremlins von %1, wie dieses Szenario gespeichert wurde.</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Farm</translation>
    </message>
    <message>
        <source>Clear with a pet</source>
        <translation>Räumen</translation>
    </message>
    <message>
        <source>Polymorph</source>
        <translation>Verwandlung</translation>
    </message>
</context>
<context>
    <name>grownups::GrowthPage</name>
    <message>
        <source>Game to compare with</source>
        <translation>Spiel zum Vergleich</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>How to draw the families</source>
        <translation>Wie die Familien gezeichnet werden</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Steckbriefe</translation>
    </message>
    <message>
        <source>Which species to show</source>
        <translation>Welche Arten gezeigt werden</translation>
    </message>
    <message>
        <source>Order of the families</source>
        <translation>Reihenfolge der Familien</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>&amp;Show All Families</source>
        <translation>Alle Familien &amp;zeigen</translation>
    </message>
    <message>
        <source>Give the families the whole page</source>
        <translation>Den Familien die ganze Seite geben</translation>
    </message>
</context>
<context>
    <name>grownups::HistoryModel</name>
    <message>
        <source>Reaches level %1</source>
        <translation>Erreicht Stufe %1</translation>
    </message>
</context>
<context>
    <name>grownups::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Replay the history with new luck. Chosen rolls stay.</source>
        <translation>Den Verlauf mit neuen Würfen wiederholen. Gewählte Würfe bleiben.</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Remove This Event</source>
        <translation>Dieses Ereignis entfernen</translation>
    </message>
    <message>
        <source>Number of the luck</source>
        <translation>Nummer des Glücks</translation>
    </message>
    <message>
        <source>This number, the seed, decides every roll. The same number gives the same luck.</source>
        <translation>Diese Zahl, der Startwert, bestimmt jeden Wurf. Dieselbe Zahl bringt dasselbe Glück.</translation>
    </message>
    <message>
        <source>New luck</source>
        <translation>Neues Glück</translation>
    </message>
    <message>
        <source>Luck #</source>
        <translation>Glück Nr.</translation>
    </message>
    <message>
        <source>Correct the selected entry</source>
        <translation>Den gewählten Eintrag berichtigen</translation>
    </message>
    <message>
        <source>Remove the selected entry</source>
        <translation>Den gewählten Eintrag entfernen</translation>
    </message>
    <message>
        <source>Correct This Entry…</source>
        <translation>Diesen Eintrag berichtigen …</translation>
    </message>
</context>
<context>
    <name>grownups::ImportDialog</name>
    <message>
        <source>Import %1 into %2</source>
        <translation>%1 in %2 importieren</translation>
    </message>
    <message>
        <source>Each column is read as</source>
        <translation>Die Spalten werden gelesen als</translation>
    </message>
    <message>
        <source>Import without the faulty cells</source>
        <translation>Ohne fehlerhafte Zellen importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import species</source>
        <translation>Arten importieren</translation>
    </message>
</context>
<context>
    <name>grownups::ImportPreview</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Suggested spelling</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Read “%1” as “%2”</source>
        <translation>„%1“ als „%2“ lesen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>grownups::Inspector</name>
    <message>
        <source>Remove this monster</source>
        <translation>Dieses Monster entfernen</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation>Was bearbeitet wird</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>At depth %1, hero&apos;s level %2</source>
        <translation>In Tiefe %1, Heldenstufe %2</translation>
    </message>
    <message>
        <source>The place in the dungeon. It decides who turns up as a victim, and how strong a newborn is.</source>
        <translation>Der Ort im Verlies. Er bestimmt, wer als Gegner auftaucht und wie stark ein Neugeborenes ist.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Follow my pet</source>
        <translation>Mein Haustier begleiten</translation>
    </message>
    <message>
        <source>For a pet in a real game: tell it what you see, and it works out the odds. You need no stethoscope.</source>
        <translation>Für ein Haustier in einem echten Spiel: Sagen Sie, was Sie sehen, und die Chancen werden berechnet. Ein Stethoskop ist nicht nötig.</translation>
    </message>
    <message>
        <source>Add a monster</source>
        <translation>Ein Monster hinzufügen</translation>
    </message>
    <message>
        <source>Follow My Pet…</source>
        <translation>Mein Haustier begleiten …</translation>
    </message>
</context>
<context>
    <name>grownups::LegionModel</name>
    <message>
        <source>%1, dead</source>
        <translation>%1, tot</translation>
    </message>
    <message>
        <source>%1, %2 HP</source>
        <translation>%1, %2 TP</translation>
    </message>
</context>
<context>
    <name>grownups::LessonActions</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Present a &amp;Lesson</source>
        <translation>&amp;Lektion präsentieren</translation>
    </message>
    <message>
        <source>&amp;Add This View as a Slide</source>
        <translation>Diese &amp;Ansicht als Folie hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit the Slides</source>
        <translation>&amp;Folien bearbeiten</translation>
    </message>
    <message>
        <source>Pri&amp;nt a Lesson</source>
        <translation>Lektio&amp;n drucken</translation>
    </message>
    <message>
        <source>P&amp;rint Your Slides…</source>
        <translation>Eigene Folien &amp;drucken…</translation>
    </message>
</context>
<context>
    <name>grownups::LessonEditor</name>
    <message>
        <source>Present from here</source>
        <translation>Ab hier präsentieren</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 slides.</source>
        <translation>Eine Lektion fasst höchstens %1 Folien.</translation>
    </message>
    <message>
        <source>There are no slides yet. Choose “Add a slide”, or press Ctrl+M on any page to turn what it shows into one. To start from a finished lesson, choose “Edit a copy” in the gallery.</source>
        <translation>Es gibt noch keine Folien. Wählen Sie „Neue Folie“, oder drücken Sie auf einer beliebigen Seite Strg+M, um aus ihrer Ansicht eine zu machen. Um mit einer fertigen Lektion zu beginnen, wählen Sie in der Galerie „Kopie bearbeiten“.</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>Neue Folie</translation>
    </message>
    <message>
        <source>Move it up (Ctrl+Up)</source>
        <translation>Nach oben (Strg+Hoch)</translation>
    </message>
    <message>
        <source>Move it down (Ctrl+Down)</source>
        <translation>Nach unten (Strg+Runter)</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Folie duplizieren</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Folie löschen</translation>
    </message>
    <message>
        <source>Title slide</source>
        <translation>Titelfolie</translation>
    </message>
    <message>
        <source>Text slide</source>
        <translation>Textfolie</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Start the slide like this</source>
        <translation>Folie so beginnen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>grownups::LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Your slides</source>
        <translation>Ihre Folien</translation>
    </message>
</context>
<context>
    <name>grownups::LiveSlide</name>
    <message>
        <source>The tally has the rolls of a real die that shows 1 to %1. Go back to that die, or reset the slide.</source>
        <translation>Die Strichliste hat Würfe eines echten Würfels von 1 bis %1. Kehren Sie zu diesem Würfel zurück, oder setzen Sie die Folie zurück.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %Ln rolls.</source>
        <translation>
            <numerusform>Es ist nur Platz für %Ln Wurf.</numerusform>
            <numerusform>Es ist nur Platz für %Ln Würfe.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Monster</source>
        <translation>&amp;Monster</translation>
    </message>
    <message>
        <source>Roll a &amp;Newborn</source>
        <translation>&amp;Neugeborenes würfeln</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>A&amp;rt</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Bewegung</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import Species…</source>
        <translation>Arten &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export Species…</source>
        <translation>Arten &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy as a Code</source>
        <translation>Als Code &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find a Species</source>
        <translation>Art &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Play the Event</source>
        <translation>&amp;Ereignis ausführen</translation>
    </message>
    <message>
        <source>Play It &amp;Ten Times</source>
        <translation>&amp;Zehnmal ausführen</translation>
    </message>
    <message>
        <source>Play It to the Next &amp;Form</source>
        <translation>Bis zur nächsten &amp;Form ausführen</translation>
    </message>
    <message>
        <source>&amp;Clear the History</source>
        <translation>&amp;Verlauf leeren</translation>
    </message>
    <message>
        <source>Re&amp;move This Monster</source>
        <translation>Dieses &amp;Monster entfernen</translation>
    </message>
    <message>
        <source>Read as &amp;Tables…</source>
        <translation>Als &amp;Tabellen lesen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Grownups</source>
        <translation>Über &amp;Grownups</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Export &amp;My Species Only…</source>
        <translation>Nur &amp;meine Arten exportieren…</translation>
    </message>
    <message>
        <source>This will not be remembered: %1 could not be written.</source>
        <translation>Das wird nicht gespeichert: %1 konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>&amp;Bild exportieren…</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Seiten&amp;leiste</translation>
    </message>
    <message>
        <source>&amp;Roll Every Die Again</source>
        <translation>Alle Würfel &amp;neu werfen</translation>
    </message>
    <message>
        <source>Save as a &amp;Variant…</source>
        <translation>Als &amp;Variante speichern…</translation>
    </message>
    <message>
        <source>&amp;Pet</source>
        <translation>Haus&amp;tier</translation>
    </message>
    <message>
        <source>&amp;Paste Messages or a Code</source>
        <translation>Meldungen oder Code &amp;einfügen</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s So&amp;urce…</source>
        <translation>&amp;Quelltext einer Variante öffnen…</translation>
    </message>
    <message>
        <source>Re&amp;load the Source</source>
        <translation>Quelltext neu &amp;laden</translation>
    </message>
    <message>
        <source>Copy C&amp;hanges for the Source</source>
        <translation>Änderungen für den &amp;Quelltext kopieren</translation>
    </message>
</context>
<context>
    <name>grownups::ManualWindow</name>
    <message>
        <source>Grownups Manual</source>
        <translation>Grownups-Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>grownups::MapInput</name>
    <message>
        <source>Drag it along its line, or press Ctrl+Left and Ctrl+Right.</source>
        <translation>Ziehen Sie es auf seiner Linie, oder drücken Sie Strg+Links und Strg+Rechts.</translation>
    </message>
    <message>
        <source>base level, cap</source>
        <translation>Grundstufe, Maximum</translation>
    </message>
</context>
<context>
    <name>grownups::MapView</name>
    <message>
        <source>Growth map</source>
        <translation>Wachstumskarte</translation>
    </message>
    <message>
        <source>Selected: %1. %2</source>
        <translation>Gewählt: %1. %2</translation>
    </message>
</context>
<context>
    <name>grownups::MisfitNotice</name>
    <message>
        <source>Drop it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Entry %1, “%2”, cannot be true.</source>
        <translation>Eintrag %1, „%2“, kann nicht stimmen.</translation>
    </message>
</context>
<context>
    <name>grownups::MixStrip</name>
    <message>
        <source>Levels of the victims</source>
        <translation>Stufen der Gegner</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n species: %1</source>
        <translation>
            <numerusform>%n Art: %1</numerusform>
            <numerusform>%n Arten: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
</context>
<context>
    <name>grownups::NewbornSection</name>
    <message>
        <source>Roll a newborn</source>
        <translation>Neugeborenes würfeln</translation>
    </message>
    <message>
        <source>A starting pet: born at depth 1 to a level 1 hero</source>
        <translation>Ein Start-Haustier: geboren in Tiefe 1 bei einem Helden der Stufe 1</translation>
    </message>
    <message>
        <source>Or a starting pet:</source>
        <translation>Oder ein Start-Haustier:</translation>
    </message>
    <message>
        <source>Level %1. %2
HP %3. %4</source>
        <translation>Stufe %1. %2
TP %3. %4</translation>
    </message>
    <message>
        <source>%1, at depth %2 and hero level %3</source>
        <translation>%1, in Tiefe %2 bei Heldenstufe %3</translation>
    </message>
    <message>
        <source>Starting pets</source>
        <translation>Start-Haustiere</translation>
    </message>
    <message>
        <source>At depth %1 and hero&apos;s level %2, as set below:</source>
        <translation>In Tiefe %1 und bei Heldenstufe %2, wie unten eingestellt:</translation>
    </message>
</context>
<context>
    <name>grownups::NewsDialog</name>
    <message>
        <source>What the Messages Say</source>
        <translation>Was die Meldungen sagen</translation>
    </message>
    <message>
        <source>What was understood</source>
        <translation>Was verstanden wurde</translation>
    </message>
    <message numerus="yes">
        <source>Leave out the %n messages that were pasted before</source>
        <translation>
            <numerusform>Die %n schon eingefügte Meldung auslassen</numerusform>
            <numerusform>Die %n schon eingefügten Meldungen auslassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Untick what is wrong, or what you have entered already.</source>
        <translation>Wählen Sie ab, was falsch oder schon eingetragen ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Afterwards: %1. %2.</source>
        <translation>Danach: %1. %2.</translation>
    </message>
    <message>
        <source>There is nothing new to add.</source>
        <translation>Es gibt nichts Neues hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>grownups::Notice</name>
    <message>
        <source>Close the message</source>
        <translation>Die Meldung schließen</translation>
    </message>
</context>
<context>
    <name>grownups::OddsStrip</name>
    <message>
        <source>The chance of each level and maximum HP</source>
        <translation>Die Chance für jede Stufe und alle maximalen TP</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Maximum HP of %1</source>
        <translation>%1 maximale TP</translation>
    </message>
</context>
<context>
    <name>grownups::OtherGameNotice</name>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>This pet is from %1. Here it has grown by the rules of %2, so its level and HP may not be its real ones.</source>
        <translation>Dieses Haustier stammt aus %1. Hier ist es nach den Regeln von %2 gewachsen, daher können Stufe und TP von den echten abweichen.</translation>
    </message>
</context>
<context>
    <name>grownups::Page</name>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>Gremlins</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
</context>
<context>
    <name>grownups::PageActions</name>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>&amp;Voriger Reiter</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Go to the Picture</source>
        <translation>Zum &amp;Bild gehen</translation>
    </message>
</context>
<context>
    <name>grownups::PageBanner</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more changes</source>
        <translation>
            <numerusform>und %Ln weitere Änderung</numerusform>
            <numerusform>und %Ln weitere Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back to the game&apos;s own rules and species. This can be undone.</source>
        <translation>Zurück zu den eigenen Regeln und Arten des Spiels. Das lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>grownups::PaperText</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>grownups::PapersDialog</name>
    <message>
        <source>Print or Save as PDF</source>
        <translation>Drucken oder als PDF speichern</translation>
    </message>
    <message>
        <source>Preview of the pages</source>
        <translation>Vorschau der Seiten</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>&amp;Worksheets</source>
        <translation>&amp;Arbeitsblätter</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>One on each page, with the answers but without your notes.</source>
        <translation>Eine je Seite, mit Antworten, aber ohne Ihre Notizen.</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>For pupils: the whole lesson, with lines in place of the answers.</source>
        <translation>Für die Klasse: die ganze Lektion, mit Linien statt Antworten.</translation>
    </message>
    <message>
        <source>Answers and notes</source>
        <translation>Antworten und Notizen</translation>
    </message>
    <message>
        <source>For you: the handout, filled in.</source>
        <translation>Für Sie: das ausgefüllte Handout.</translation>
    </message>
    <message>
        <source>Numbered worksheets</source>
        <translation>Nummerierte Arbeitsblätter</translation>
    </message>
    <message>
        <source>The questions, with other figures for each pupil, and one answer key.</source>
        <translation>Die Fragen, für jedes Kind mit anderen Zahlen, und die Lösungen.</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pages</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The preview has only the first %Ln sheets.</source>
        <translation>
            <numerusform>Die Vorschau zeigt nur %Ln Blatt, das erste.</numerusform>
            <numerusform>Die Vorschau zeigt nur die ersten %Ln Blätter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These questions allow only %Ln different sheets. A question varies if it offers a slider and names that slider&apos;s figure.</source>
        <translation>
            <numerusform>Diese Fragen erlauben nur %Ln Fassung des Blatts. Eine Frage variiert, wenn sie einen Regler anbietet und dessen Wert nennt.</numerusform>
            <numerusform>Diese Fragen erlauben nur %Ln verschiedene Blätter. Eine Frage variiert, wenn sie einen Regler anbietet und dessen Wert nennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not Printed</source>
        <translation>Nicht gedruckt</translation>
    </message>
    <message>
        <source>The answer key comes last, so print on one side only.</source>
        <translation>Die Lösungen stehen am Ende. Drucken Sie daher einseitig.</translation>
    </message>
    <message numerus="yes">
        <source>A sheet takes %Ln pages.</source>
        <translation>
            <numerusform>Ein Blatt hat %Ln Seite.</numerusform>
            <numerusform>Ein Blatt hat %Ln Seiten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::PetMenu</name>
    <message>
        <source>&amp;Follow My Pet…</source>
        <translation>Mein Haustier &amp;begleiten …</translation>
    </message>
    <message>
        <source>It &amp;Killed Something</source>
        <translation>Es hat &amp;etwas besiegt</translation>
    </message>
    <message>
        <source>It Ate a &amp;Wraith Corpse</source>
        <translation>Es fraß eine &amp;Geisterleiche</translation>
    </message>
    <message>
        <source>It &amp;Still Has Its Form</source>
        <translation>Es hat &amp;noch seine Form</translation>
    </message>
    <message>
        <source>It &amp;Grew Up</source>
        <translation>Es ist &amp;herangewachsen</translation>
    </message>
    <message>
        <source>Go &amp;Down a Floor</source>
        <translation>Eine Ebene &amp;tiefer</translation>
    </message>
    <message>
        <source>&amp;Try Something from Here</source>
        <translation>Von hier aus &amp;probieren</translation>
    </message>
    <message>
        <source>&amp;Compact Window</source>
        <translation>&amp;Kleines Fenster</translation>
    </message>
</context>
<context>
    <name>grownups::PictureDialog</name>
    <message>
        <source>Export a Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as PNG, SVG or PDF…</source>
        <translation>Als PNG, SVG oder PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>The page is not worked out yet.</source>
        <translation>Die Seite ist noch nicht berechnet.</translation>
    </message>
    <message>
        <source>Save “%1”…</source>
        <translation>„%1“ speichern…</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>„%1“ kopieren</translation>
    </message>
    <message>
        <source>Save a Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>Nicht kopiert</translation>
    </message>
</context>
<context>
    <name>grownups::PlanEditor</name>
    <message>
        <source>Now or later?</source>
        <translation>Jetzt oder später?</translation>
    </message>
    <message>
        <source>Pin to compare</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin plan</source>
        <translation>Plan anheften</translation>
    </message>
    <message>
        <source>Plan for this monster</source>
        <translation>Plan für dieses Monster</translation>
    </message>
    <message>
        <source>Compare now with later</source>
        <translation>Jetzt mit später vergleichen</translation>
    </message>
    <message>
        <source>Unpin plan</source>
        <translation>Plan lösen</translation>
    </message>
    <message>
        <source>Eating a wraith corpse gives one level. This replaces your plan with one that eats it last, beside one that eats it now. It needs a monster that eats wraiths, and a target at least two levels away.</source>
        <translation>Eine Geisterleiche bringt eine Stufe. Dies ersetzt Ihren Plan durch einen, der sie zuletzt frisst, neben einem, der sie jetzt frisst. Das Monster muss Geister fressen, und das Ziel mindestens zwei Stufen entfernt sein.</translation>
    </message>
    <message>
        <source>Keeps this plan as it is now, with its monster, game, what-ifs, victims and target. Up to four plans can be pinned.</source>
        <translation>Hält diesen Plan fest, wie er jetzt ist, mit Monster, Spiel, Annahmen, Gegnern und Ziel. Bis zu vier Pläne lassen sich anheften.</translation>
    </message>
</context>
<context>
    <name>grownups::Presenter</name>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Blank the Screen</source>
        <translation>Bildschirm abdunkeln</translation>
    </message>
    <message>
        <source>Show Your Notes to Everyone</source>
        <translation>Ihre Notizen allen zeigen</translation>
    </message>
    <message>
        <source>Swap the Screens</source>
        <translation>Bildschirme tauschen</translation>
    </message>
    <message>
        <source>The Class Sees %1</source>
        <translation>Die Klasse sieht %1</translation>
    </message>
    <message>
        <source>Leave the lesson? The rolls of the class&apos;s own dice will be lost.</source>
        <translation>Die Lektion verlassen? Die echten Würfe der Klasse gehen verloren.</translation>
    </message>
</context>
<context>
    <name>grownups::RealDiceDialog</name>
    <message>
        <source>Real Dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Die Würfe</translation>
    </message>
    <message>
        <source>Type the rolls of a die that shows 1 to %1, such as 2 1 2. Or count hands: 1:4 means that four people rolled a 1.</source>
        <translation>Geben Sie die Würfe eines Würfels mit 1 bis %1 ein, etwa 2 1 2. Oder zählen Sie Meldungen: 1:4 heißt, dass vier Personen eine 1 gewürfelt haben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln Wurf</numerusform>
            <numerusform>%Ln Würfe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::ReportGrid</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>grownups::ReportView</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Copy or save what is shown</source>
        <translation>Angezeigtes kopieren oder speichern</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rows.</source>
        <translation>
            <numerusform>%1 von %n Zeile.</numerusform>
            <numerusform>%1 von %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Columns (%1 of %2)</source>
        <translation>Spalten (%1 von %2)</translation>
    </message>
    <message>
        <source>The search is for “%1”.</source>
        <translation>Gesucht wird „%1“.</translation>
    </message>
</context>
<context>
    <name>grownups::RollList</name>
    <message>
        <source>Possible rolls</source>
        <translation>Mögliche Würfe</translation>
    </message>
</context>
<context>
    <name>grownups::RollModel</name>
    <message>
        <source>Click to choose this roll.</source>
        <translation>Klicken Sie, um diesen Wurf zu wählen.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>Chance %1: %2 of level %3, with %4 max HP.</source>
        <translation>Chance %1: %2 auf Stufe %3, mit %4 max. TP.</translation>
    </message>
    <message>
        <source>Chance %1: it dies on becoming %2, a species that is wiped out.</source>
        <translation>Chance %1: Es stirbt, wenn es zu %2 wird, einer ausgerotteten Art.</translation>
    </message>
</context>
<context>
    <name>grownups::RosterBox</name>
    <message>
        <source>Your monsters</source>
        <translation>Ihre Monster</translation>
    </message>
    <message>
        <source>Your monsters. An example becomes one of them with its first event or edit.</source>
        <translation>Ihre Monster. Ein Beispiel wird mit seinem ersten Ereignis oder seiner ersten Änderung eines davon.</translation>
    </message>
</context>
<context>
    <name>grownups::RosterModel</name>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message numerus="yes">
        <source>An example (you have %n)</source>
        <translation>
            <numerusform>Ein Beispiel (Sie haben %n)</numerusform>
            <numerusform>Ein Beispiel (Sie haben %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (not in this game)</source>
        <translation>%1 (nicht in diesem Spiel)</translation>
    </message>
    <message>
        <source>%1, dead</source>
        <translation>%1, tot</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message>
        <source>%1, from my game</source>
        <translation>%1, aus meinem Spiel</translation>
    </message>
</context>
<context>
    <name>grownups::SightingButtons</name>
    <message>
        <source>How many kills</source>
        <translation>Wie viele Siege</translation>
    </message>
    <message>
        <source>For several kills at once, set their number and then the victim.</source>
        <translation>Für mehrere Siege auf einmal erst die Anzahl und dann den Gegner wählen.</translation>
    </message>
    <message>
        <source>It killed</source>
        <translation>Es besiegte</translation>
    </message>
    <message>
        <source>What else did you see?</source>
        <translation>Was sahen Sie noch?</translation>
    </message>
    <message>
        <source>something</source>
        <translation>etwas</translation>
    </message>
    <message>
        <source>It killed something, but you do not know what</source>
        <translation>Es hat etwas besiegt, aber Sie wissen nicht was</translation>
    </message>
    <message>
        <source>other…</source>
        <translation>andere …</translation>
    </message>
    <message>
        <source>It killed another species</source>
        <translation>Es hat eine andere Art besiegt</translation>
    </message>
    <message>
        <source>It killed %1</source>
        <translation>Es besiegte %1</translation>
    </message>
    <message>
        <source>More that you can see</source>
        <translation>Weitere Beobachtungen</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>It grew up</source>
        <translation>Gewachsen</translation>
    </message>
    <message>
        <source>It grew into %1 just now</source>
        <translation>Es ist gerade zu %1 herangewachsen</translation>
    </message>
    <message>
        <source>Ate a wraith</source>
        <translation>Fraß Geist</translation>
    </message>
    <message>
        <source>It ate a wraith corpse</source>
        <translation>Es fraß eine Geisterleiche</translation>
    </message>
    <message>
        <source>To depth %1</source>
        <translation>Zu Tiefe %1</translation>
    </message>
    <message>
        <source>You went down to depth %1</source>
        <translation>Sie sind in Tiefe %1 hinabgestiegen</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es ist %1</translation>
    </message>
    <message>
        <source>Type In a Stethoscope&apos;s Figures…</source>
        <translation>Zahlen eines Stethoskops eintippen …</translation>
    </message>
    <message>
        <source>It lost a level</source>
        <translation>Es hat eine Stufe verloren</translation>
    </message>
    <message>
        <source>It was polymorphed into…</source>
        <translation>Es wurde verwandelt in…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln so far</source>
        <translation>
            <numerusform>bisher %Ln</numerusform>
            <numerusform>bisher %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SimulationControls</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message>
        <source>Each run raises this monster once, with simulated dice.</source>
        <translation>Jeder Lauf zieht dieses Monster einmal mit simulierten Würfeln auf.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln runs.</source>
        <translation>
            <numerusform>Nach %Ln Lauf abgebrochen.</numerusform>
            <numerusform>Nach %Ln Läufen abgebrochen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run number %1 took %n kills.</source>
        <translation>
            <numerusform>Lauf Nummer %1 brauchte %n Sieg.</numerusform>
            <numerusform>Lauf Nummer %1 brauchte %n Siege.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the most runs that can be simulated.</source>
        <translation>Mehr Läufe lassen sich nicht simulieren.</translation>
    </message>
    <message>
        <source>Its dice: %1.</source>
        <translation>Seine Würfe: %1.</translation>
    </message>
</context>
<context>
    <name>grownups::SizeScale</name>
    <message>
        <source>The six sizes</source>
        <translation>Die sechs Größen</translation>
    </message>
    <message numerus="yes">
        <source>%n species</source>
        <translation>
            <numerusform>%n Art</numerusform>
            <numerusform>%n Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its number in the game</source>
        <translation>Ihre Zahl im Spiel</translation>
    </message>
    <message>
        <source>Species of this size</source>
        <translation>Arten dieser Größe</translation>
    </message>
    <message>
        <source>Forms of this monster</source>
        <translation>Formen dieses Monsters</translation>
    </message>
    <message>
        <source>%1 without the what-if</source>
        <translation>%1 ohne die Annahme</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>grownups::SlideControls</name>
    <message>
        <source>The die shows %1</source>
        <translation>Der Würfel zeigt %1</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message numerus="yes">
        <source>Roll %Ln times</source>
        <translation>
            <numerusform>%Ln-mal würfeln</numerusform>
            <numerusform>%Ln-mal würfeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Simulate %Ln runs</source>
        <translation>
            <numerusform>%Ln Lauf simulieren</numerusform>
            <numerusform>%Ln Läufe simulieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go on %Ln turns</source>
        <translation>
            <numerusform>%Ln Zug weiter</numerusform>
            <numerusform>%Ln Züge weiter</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>×10</source>
        <translation>×10</translation>
    </message>
    <message>
        <source>Real dice…</source>
        <translation>Echte Würfel…</translation>
    </message>
</context>
<context>
    <name>grownups::SlideControlsForm</name>
    <message>
        <source>%1: at least</source>
        <translation>%1: mindestens</translation>
    </message>
    <message>
        <source>%1: at most</source>
        <translation>%1: höchstens</translation>
    </message>
    <message>
        <source>What a clicker&apos;s presses do</source>
        <translation>Was die Klicks am Presenter tun</translation>
    </message>
    <message>
        <source>1, 1, 10 makes one roll, run or turn, then another, then ten. After that the clicker goes on.</source>
        <translation>1, 1, 10 macht einen Wurf, Lauf oder Zug, dann noch einen, dann zehn. Danach schaltet der Presenter weiter.</translation>
    </message>
</context>
<context>
    <name>grownups::SlideList</name>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
</context>
<context>
    <name>grownups::SlidePanel</name>
    <message>
        <source>Controls on the slide</source>
        <translation>Bedienelemente der Folie</translation>
    </message>
    <message>
        <source>Its monster and inputs</source>
        <translation>Monster und Eingaben</translation>
    </message>
    <message>
        <source>Parts of the slide</source>
        <translation>Teile der Folie</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Picture and controls</source>
        <translation>Bild und Regler</translation>
    </message>
    <message>
        <source>The slide shows</source>
        <translation>Die Folie zeigt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A large title</source>
        <translation>Einen großen Titel</translation>
    </message>
    <message>
        <source>Words alone</source>
        <translation>Nur Text</translation>
    </message>
    <message>
        <source>Until the answer, the question hides</source>
        <translation>Bis zur Antwort verbirgt die Frage</translation>
    </message>
    <message>
        <source>the whole picture</source>
        <translation>das ganze Bild</translation>
    </message>
    <message>
        <source>nothing of the picture</source>
        <translation>nichts vom Bild</translation>
    </message>
    <message>
        <source>the answer in the picture</source>
        <translation>die Antwort im Bild</translation>
    </message>
    <message>
        <source>Open them in the window</source>
        <translation>Im Fenster öffnen</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>Folie zeigen</translation>
    </message>
    <message>
        <source>Take those of the window</source>
        <translation>Vom Fenster übernehmen</translation>
    </message>
    <message>
        <source>Each slide keeps its own. To change them, open them, work on any page, come back, and take them.</source>
        <translation>Jede Folie hat ihre eigenen. Zum Ändern öffnen Sie sie, arbeiten auf einer beliebigen Seite, kehren zurück und übernehmen sie.</translation>
    </message>
</context>
<context>
    <name>grownups::SlideView</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>grownups::SlideWordsForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Ihre Notizen</translation>
    </message>
    <message>
        <source>Insert a figure into “%1”</source>
        <translation>Wert in „%1“ einfügen</translation>
    </message>
    <message>
        <source>Insert a figure</source>
        <translation>Wert einfügen</translation>
    </message>
    <message>
        <source>That was not added: it would make %1 characters, and a box holds at most %2.</source>
        <translation>Das wurde nicht eingefügt: Es wären %1 Zeichen, und ein Feld fasst höchstens %2.</translation>
    </message>
    <message>
        <source>A calculation</source>
        <translation>Eine Rechnung</translation>
    </message>
    <message>
        <source>A word for one and for many</source>
        <translation>Ein Wort in Einzahl und Mehrzahl</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>Eine Bedingung</translation>
    </message>
</context>
<context>
    <name>grownups::SlidesModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>grownups::SourceBar</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Close the message</source>
        <translation>Die Meldung schließen</translation>
    </message>
    <message>
        <source>The source cannot be read. %1</source>
        <translation>Der Quelltext ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The source has changed.</source>
        <translation>Der Quelltext hat sich geändert.</translation>
    </message>
    <message>
        <source>Reloaded.</source>
        <translation>Neu geladen.</translation>
    </message>
    <message>
        <source>Your what-ifs went with these species, and Undo brings them back: %1.</source>
        <translation>Ihre Änderungen sind mit diesen Arten verschwunden; „Rückgängig“ holt sie zurück: %1.</translation>
    </message>
</context>
<context>
    <name>grownups::SourceDialog</name>
    <message>
        <source>&amp;Replace that game&apos;s species</source>
        <translation>&amp;Ersetzen die Arten dieses Spiels</translation>
    </message>
    <message>
        <source>&amp;Add to them</source>
        <translation>Kommen &amp;hinzu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a Variant&apos;s Source</source>
        <translation>Quelltext einer Variante öffnen</translation>
    </message>
    <message>
        <source>The variant&apos;s name</source>
        <translation>Der Name der Variante</translation>
    </message>
    <message>
        <source>The game whose rules it follows</source>
        <translation>Das Spiel, dessen Regeln sie folgt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Follows the rules of</source>
        <translation>Folgt den Regeln von</translation>
    </message>
    <message>
        <source>Its species</source>
        <translation>Ihre Arten</translation>
    </message>
    <message>
        <source>%1 (has %2 of this source&apos;s %3 species)</source>
        <translation>%1 (hat %2 der %3 Arten dieses Quelltexts)</translation>
    </message>
</context>
<context>
    <name>grownups::SourceWatch</name>
    <message>
        <source>Reload the source</source>
        <translation>Quelltext neu laden</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesBrowser</name>
    <message>
        <source>Search species</source>
        <translation>Arten suchen</translation>
    </message>
    <message>
        <source>A name, part of one, or a map symbol such as d</source>
        <translation>Ein Name, ein Teil davon oder ein Kartensymbol wie d</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message numerus="yes">
        <source>Search %n species</source>
        <translation>
            <numerusform>In %n Art suchen</numerusform>
            <numerusform>In %n Arten suchen</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has nothing like “%1”.</source>
        <translation>In diesem Spiel gibt es nichts wie „%1“.</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesListModel</name>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Click a heading to sort</source>
        <translation>Zum Sortieren auf eine Überschrift klicken</translation>
    </message>
    <message>
        <source>The species&apos; base level</source>
        <translation>Die Grundstufe der Art</translation>
    </message>
    <message>
        <source>The level at which kills stop raising it, through all its forms</source>
        <translation>Die Stufe, ab der Siege keinen Aufstieg mehr bringen, über alle Formen hinweg</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesTab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>More for this species</source>
        <translation>Mehr zu dieser Art</translation>
    </message>
    <message>
        <source>Other ways to grow</source>
        <translation>Andere Wege zu wachsen</translation>
    </message>
    <message>
        <source>A few species grow into something else if they are female, or if the level comes by magic.</source>
        <translation>Einige Arten werden zu etwas anderem, wenn sie weiblich sind oder die Stufe durch Magie kommt.</translation>
    </message>
    <message>
        <source>Limits, and why</source>
        <translation>Grenzen und Gründe</translation>
    </message>
    <message>
        <source>Newborns</source>
        <translation>Neugeborene</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Traits and resistances</source>
        <translation>Merkmale und Resistenzen</translation>
    </message>
    <message>
        <source>Symbol and names</source>
        <translation>Symbol und Namen</translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesTables</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>Filter (%1)</translation>
    </message>
    <message>
        <source>Where each species stops growing</source>
        <translation>Wo jede Art zu wachsen aufhört</translation>
    </message>
    <message>
        <source>How far each family grows</source>
        <translation>Wie weit jede Familie wächst</translation>
    </message>
    <message>
        <source>What grows into what</source>
        <translation>Was wozu heranwächst</translation>
    </message>
    <message>
        <source>What each species&apos; body allows</source>
        <translation>Was der Körper jeder Art erlaubt</translation>
    </message>
    <message>
        <source>The game&apos;s figures for each species</source>
        <translation>Die Werte des Spiels für jede Art</translation>
    </message>
</context>
<context>
    <name>grownups::TablesPage</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>Maxima</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Compare games</source>
        <translation>Spielvergleich</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Differs from the wiki</source>
        <translation>Anders als im Wiki</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Growth pairs</source>
        <translation>Wachstumspaare</translation>
    </message>
</context>
<context>
    <name>grownups::TeacherScreen</name>
    <message>
        <source>The class sees a blank screen.</source>
        <translation>Die Klasse sieht einen leeren Bildschirm.</translation>
    </message>
    <message>
        <source>Teacher&apos;s Screen</source>
        <translation>Bildschirm der Lehrkraft</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Ihre Notizen</translation>
    </message>
    <message>
        <source>The answer and your notes</source>
        <translation>Die Antwort und Ihre Notizen</translation>
    </message>
    <message>
        <source>The answer, which the class does not see yet</source>
        <translation>Die Antwort, für die Klasse noch verborgen</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>The next slide</source>
        <translation>Die nächste Folie</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>Dies ist die letzte Folie.</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 min</source>
        <translation>%1 · %2 von %3 Min.</translation>
    </message>
    <message>
        <source>%1 · %2 min</source>
        <translation>%1 · %2 Min.</translation>
    </message>
</context>
<context>
    <name>grownups::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Show your slides, or else this view, on the whole screen (F5)</source>
        <translation>Ihre Folien, sonst diese Ansicht, auf dem ganzen Bildschirm zeigen (F5)</translation>
    </message>
</context>
<context>
    <name>grownups::TransitionModel</name>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 nach %2: %3</translation>
    </message>
    <message>
        <source>Level %1, %2 HP</source>
        <translation>Stufe %1, %2 TP</translation>
    </message>
    <message>
        <source>The picture ends here, so this state leads only to itself.</source>
        <translation>Das Bild endet hier, daher führt dieser Zustand nur zu sich selbst.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>grownups::VerdictModel</name>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>%1 without the what-if</source>
        <translation>%1 ohne die Annahme</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1
Without the what-if: %2</source>
        <translation>%1
Ohne die Annahme: %2</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
</context>
<context>
    <name>grownups::VerdictTable</name>
    <message>
        <source>What its body allows</source>
        <translation>Was die Gestalt erlaubt</translation>
    </message>
</context>
<context>
    <name>grownups::WorkNotice</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>grownups::Worker</name>
    <message>
        <source>There is not enough memory to work this out.</source>
        <translation>Für diese Berechnung reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>A fault in Grownups kept it from working this out (%1).</source>
        <translation>Ein Fehler in Grownups hat die Berechnung verhindert (%1).</translation>
    </message>
</context>
</TS>
