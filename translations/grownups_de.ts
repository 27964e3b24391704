<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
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
</context>
<context>
    <name>BaseCapPlot</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Base %1, cap %2</source>
        <translation>Grundstufe %1, Obergrenze %2</translation>
    </message>
    <message>
        <source>Base level against cap</source>
        <translation>Grundstufe und Obergrenze</translation>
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
</context>
<context>
    <name>BestiaryFile</name>
    <message>
        <source>line %1: two columns are &quot;%2&quot;.</source>
        <translation>Zeile %1: Zwei Spalten heißen „%2“.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is unknown, and is left out.</source>
        <translation>Die Spalte „%1“ ist unbekannt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put a cell that holds the separator in quotes.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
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
        <source>A new species needs a base_level.</source>
        <translation>Eine neue Art braucht einen Wert für base_level.</translation>
    </message>
    <message>
        <source>line %1: a game holds at most %2 added species.</source>
        <translation>Zeile %1: Ein Spiel fasst höchstens %2 hinzugefügte Arten.</translation>
    </message>
    <message>
        <source>%1: unknown, and left out: %2.</source>
        <translation>%1: unbekannt und ausgelassen: %2.</translation>
    </message>
    <message>
        <source>fixed_hp: only a golem has one, so it is left out.</source>
        <translation>fixed_hp: Das hat nur ein Golem, daher wird es ausgelassen.</translation>
    </message>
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
        <source>%1: %2 &quot;grownups-cli check&quot; lists all that it finds.</source>
        <translation>%1: %2 &quot;grownups-cli check&quot; listet alle Befunde auf.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1: new words, which are kept but which no rule reads: %2.</source>
        <translation>%1: neue Wörter, die erhalten bleiben, die aber keine Regel liest: %2.</translation>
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
</context>
<context>
    <name>BodyFields</name>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>The weight that it carries into a diagonal gap.</source>
        <translation>Das Gewicht, das es in eine diagonale Lücke trägt.</translation>
    </message>
    <message>
        <source>Engulfer</source>
        <translation>Verschlinger</translation>
    </message>
    <message>
        <source>any big enough</source>
        <translation>jeder, der groß genug ist</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Of a hero polymorphed into it.</source>
        <translation>Eines Helden, der in diese Art verwandelt ist.</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>In Sokoban</source>
        <translation>In Sokoban</translation>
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
        <source>No armor at all</source>
        <translation>Gar keine Rüstung</translation>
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
        <source>%1; at most 1000</source>
        <translation>%1; höchstens 1000</translation>
    </message>
    <message>
        <source>%1, halved as it is not strong</source>
        <translation>%1, halbiert, da es nicht stark ist</translation>
    </message>
    <message>
        <source>it has the trait “%1”</source>
        <translation>es hat das Merkmal „%1“</translation>
    </message>
    <message>
        <source>it lacks the trait “%1”</source>
        <translation>ihm fehlt das Merkmal „%1“</translation>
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
        <source>it is a humanoid of medium size</source>
        <translation>es ist ein mittelgroßer Humanoid</translation>
    </message>
    <message>
        <source>it fits humanoids from small to huge</source>
        <translation>das passt Humanoiden von klein bis riesig</translation>
    </message>
    <message>
        <source>only q, u, A, C, D and J are ridden</source>
        <translation>nur q, u, A, C, D und J lassen sich reiten</translation>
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
        <source>it slithers, and is below large</source>
        <translation>es schlängelt sich und ist kleiner als groß</translation>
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
        <source>Sokoban&apos;s holes take everyone</source>
        <translation>durch Sokobans Löcher fällt jeder</translation>
    </message>
    <message>
        <source>it is below huge, and nothing holds it up</source>
        <translation>es ist kleiner als riesig, und nichts hält es oben</translation>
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
        <source>1 + level %1 squared</source>
        <translation>1 + Stufe %1 zum Quadrat</translation>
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
        <source>Dice above 23: %1</source>
        <translation>Würfel über 23: %1</translation>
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
        <source>Nasty: 7 × level</source>
        <translation>Bösartig: 7 × Stufe</translation>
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
        <source>Term</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 has size rules of its own, which are not modelled. These verdicts are %2&apos;s.</source>
        <translation>%1 hat eigene Größenregeln, die nicht modelliert sind. Diese Ergebnisse gelten für %2.</translation>
    </message>
</context>
<context>
    <name>CapText</name>
    <message>
        <source>A pet stops gaining at base %1 + %2.</source>
        <translation>Ein Haustier steigt nur bis Grundstufe %1 + %2 auf.</translation>
    </message>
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
        <source>%1: level %2. Then it grows into %3, which is genocided, and dies.</source>
        <translation>%1: Stufe %2. Dann wird es zu %3 und stirbt, da diese Art ausgerottet ist.</translation>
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
        <source>Died of growing into a genocided form</source>
        <translation>Beim Wechsel in eine ausgerottete Form gestorben</translation>
    </message>
    <message>
        <source>Dies at level %2: %1 is genocided</source>
        <translation>Stirbt auf Stufe %2: %1 ist ausgerottet</translation>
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
        <translation>An der Obergrenze: Stufe %1, bis zu %2 TP</translation>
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
</context>
<context>
    <name>CapsPlot</name>
    <message>
        <source>Base level %1.</source>
        <translation>Grundstufe %1.</translation>
    </message>
    <message>
        <source>Level caps</source>
        <translation>Stufenobergrenzen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>base</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>cap by kills</source>
        <translation>Obergrenze durch Siege</translation>
    </message>
    <message>
        <source>wraiths</source>
        <translation>Geister</translation>
    </message>
    <message>
        <source>potions</source>
        <translation>Tränke</translation>
    </message>
    <message>
        <source>game disallows</source>
        <translation>im Spiel nicht erlaubt</translation>
    </message>
    <message>
        <source>* level at birth, for a base above %1</source>
        <translation>* Stufe bei Geburt, für Grundstufen über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are not shown</source>
        <translation>
            <numerusform>%Ln weitere wird nicht gezeigt</numerusform>
            <numerusform>%Ln weitere werden nicht gezeigt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Growth chain</source>
        <translation>Wachstumskette</translation>
    </message>
    <message>
        <source>HP thresholds</source>
        <translation>TP-Schwellen</translation>
    </message>
    <message>
        <source>Level caps</source>
        <translation>Stufenobergrenzen</translation>
    </message>
    <message>
        <source>Kills to the target</source>
        <translation>Siege bis zum Ziel</translation>
    </message>
    <message>
        <source>Maximum HP against kills</source>
        <translation>Maximale TP nach Siegen</translation>
    </message>
    <message>
        <source>Level after N kills</source>
        <translation>Stufe nach N Siegen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Sampled against exact</source>
        <translation>Stichprobe und exakter Wert</translation>
    </message>
    <message>
        <source>The mean settles</source>
        <translation>Das Mittel pendelt sich ein</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>Markow-Kette</translation>
    </message>
    <message>
        <source>The six sizes</source>
        <translation>Die sechs Größen</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Population against turns</source>
        <translation>Population nach Zügen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sample runs</source>
        <translation>Beispielläufe</translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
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
        <source>Base level</source>
        <translation>Grundstufe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Gremlin HP</source>
        <translation>Gremlin-TP</translation>
    </message>
    <message>
        <source>Time in a pool</source>
        <translation>Zeit im Teich</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Prey</source>
        <translation>Beute</translation>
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
        <source>Yield of the colony</source>
        <translation>Ertrag der Kolonie</translation>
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
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>CardColours</name>
    <message>
        <source>No colours</source>
        <translation>Keine Farben</translation>
    </message>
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
        <translation>Nach Obergrenze</translation>
    </message>
    <message>
        <source>your monster</source>
        <translation>Ihr Monster</translation>
    </message>
    <message>
        <source>Arrows give the level at which a form changes.</source>
        <translation>Pfeile nennen die Stufe, auf der die Form wechselt.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
</context>
<context>
    <name>CardItem</name>
    <message>
        <source>genocided</source>
        <translation>ausgerottet</translation>
    </message>
    <message>
        <source>cap %1 · %2 HP</source>
        <translation>max. %1 · %2 TP</translation>
    </message>
    <message>
        <source>base %1 · cap %2</source>
        <translation>Basis %1 · max. %2</translation>
    </message>
    <message>
        <source>diff. %1</source>
        <translation>Schw. %1</translation>
    </message>
    <message>
        <source>cap %1 · %2</source>
        <translation>max. %1 · %2</translation>
    </message>
    <message>
        <source>base %1 · %2</source>
        <translation>Basis %1 · %2</translation>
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
</context>
<context>
    <name>CheckView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What your edits bring in comes first. Click a row to inspect that species; the list follows as you edit.</source>
        <translation>Befunde aus Ihren Änderungen stehen oben. Klicken Sie auf eine Zeile, um die Art anzusehen; die Liste folgt Ihren Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings from your edits, and %1 from the game&apos;s own species.</source>
        <translation>
            <numerusform>%n Warnung aus Ihren Änderungen und %1 aus den Arten des Spiels.</numerusform>
            <numerusform>%n Warnungen aus Ihren Änderungen und %1 aus den Arten des Spiels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ColonyPlots</name>
    <message>
        <source>Population against turns</source>
        <translation>Population nach Zügen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>exact mean</source>
        <translation>exaktes Mittel</translation>
    </message>
    <message numerus="yes">
        <source>90% of %Ln sampled runs</source>
        <translation>
            <numerusform>90 % von %Ln simulierten Lauf</numerusform>
            <numerusform>90 % von %Ln simulierten Läufen</numerusform>
        </translation>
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
        <source>The spread of HP</source>
        <translation>Die Verteilung der TP</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>current HP</source>
        <translation>aktuelle TP</translation>
    </message>
    <message>
        <source>maximum HP</source>
        <translation>maximale TP</translation>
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
        <source>Experience for each kill</source>
        <translation>Erfahrung je Sieg</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Kampf</translation>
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
        <source>Clones drop no items, so only %1 can.</source>
        <translation>Klone hinterlassen keine Gegenstände, das bleibt also auf %1 beschränkt.</translation>
    </message>
    <message>
        <source>Here clones give full points, and can drop items.</source>
        <translation>Hier bringen Klone volle Punkte und können Gegenstände hinterlassen.</translation>
    </message>
    <message>
        <source>In water, each divides with chance %1 a turn, and its HP is shared out.</source>
        <translation>Im Wasser teilt sich jeder mit Wahrscheinlichkeit %1 pro Zug, und seine TP werden aufgeteilt.</translation>
    </message>
</context>
<context>
    <name>ColonyView</name>
    <message>
        <source>There is no map. In a turn each gremlin heals, may kill, then may divide; a clone first moves on the next turn. Prey never runs out or fights back, and clones inherit their parent&apos;s attitude.</source>
        <translation>Es gibt keine Karte. In einem Zug heilt jeder Gremlin, kann töten und sich dann teilen; ein Klon zieht erst im nächsten Zug. Die Beute geht nie aus und wehrt sich nicht, und Klone erben die Haltung ihres Elternteils.</translation>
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
        <source>Yield</source>
        <translation>Ertrag</translation>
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
        <source>Not modelled for this game.</source>
        <translation>Für dieses Spiel nicht modelliert.</translation>
    </message>
    <message>
        <source>It would do nothing.</source>
        <translation>Das würde nichts bewirken.</translation>
    </message>
    <message>
        <source>Kills %1 of %2 on average; all of them: %3.</source>
        <translation>Tötet im Mittel %1 von %2; alle: %3.</translation>
    </message>
    <message>
        <source>They are peaceful: each one killed costs alignment, and 1 Luck half the time. Plain light does not anger them first.</source>
        <translation>Sie sind friedlich: Jeder getötete kostet Gesinnung und in der Hälfte der Fälle 1 Glück. Bloßes Licht verärgert sie vorher nicht.</translation>
    </message>
    <message>
        <source>A colony takes at most %1 lights.</source>
        <translation>Eine Kolonie kann höchstens %1-mal beleuchtet werden.</translation>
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
    <name>EncounterText</name>
    <message>
        <source>This divides a hero only in NetHack 5.0.0.</source>
        <translation>Das teilt einen Helden nur in NetHack 5.0.0.</translation>
    </message>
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
        <source>The clone takes half its HP and half its maximum, rounded down.</source>
        <translation>Der Klon erhält die Hälfte seiner TP und seines Maximums, abgerundet.</translation>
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
        <source>As the hero caused it, a friendly parent&apos;s clone is less so with chance 1 / max(2, 2 + Luck) = %1.</source>
        <translation>Da der Held es ausgelöst hat, ist der Klon eines freundlichen Gremlins mit Wahrscheinlichkeit 1 / max(2, 2 + Glück) = %1 weniger freundlich.</translation>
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
        <source>It divides into %1/%2 HP and a clone of %3/%4 (%5).</source>
        <translation>Er teilt sich in %1/%2 TP und einen Klon mit %3/%4 (%5).</translation>
    </message>
    <message>
        <source>The fountain dries up.</source>
        <translation>Der Brunnen versiegt.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>Born at depth %1 to a level %2 hero.</source>
        <translation>Geboren in Tiefe %1 bei einem Helden der Stufe %2.</translation>
    </message>
    <message>
        <source>The threshold is %1: %2.</source>
        <translation>Die Schwelle ist %1: %2.</translation>
    </message>
    <message>
        <source>Play an event or move a slider to make it yours.</source>
        <translation>Spielen Sie ein Ereignis oder bewegen Sie einen Regler, um es zu übernehmen.</translation>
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
        <source>Kills a level %1 victim</source>
        <translation>Besiegt einen Gegner der Stufe %1</translation>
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
        <source>Devours a wraith</source>
        <translation>Verschlingt einen Geist</translation>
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
        <source>L%1 · %2 HP</source>
        <translation>S%1 · %2 TP</translation>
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
        <source>No new level yet: %1.</source>
        <translation>Noch keine neue Stufe: %1.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Death by genocide</source>
        <translation>Tod durch Ausrottung</translation>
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
</context>
<context>
    <name>EventWords</name>
    <message>
        <source>Kill</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>It kills another monster</source>
        <translation>Es besiegt ein anderes Monster</translation>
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
        <source>It drinks a potion of gain level</source>
        <translation>Es trinkt einen Trank des Aufstiegs</translation>
    </message>
    <message>
        <source>Drink</source>
        <translation>Trinken</translation>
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
        <source>Wraith</source>
        <translation>Geist</translation>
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
        <source>Eat</source>
        <translation>Fressen</translation>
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
        <source>Jelly</source>
        <translation>Gelée</translation>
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
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>Possible outcomes</source>
        <translation>Mögliche Ergebnisse</translation>
    </message>
</context>
<context>
    <name>FamilyItem</name>
    <message>
        <source>L%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>female L%1</source>
        <translation>weiblich S%1</translation>
    </message>
    <message>
        <source>magic L%1</source>
        <translation>Magie S%1</translation>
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
    <name>Findings</name>
    <message>
        <source>Growing into %1 closes a loop, so these forms have no cap.</source>
        <translation>Das Heranwachsen zu %1 schließt eine Schleife, daher haben diese Formen keine Obergrenze.</translation>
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
</context>
<context>
    <name>ForecastCharts</name>
    <message>
        <source>Sample runs</source>
        <translation>Beispielläufe</translation>
    </message>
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
    <name>ForecastFields</name>
    <message>
        <source>Victim</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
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
        <source>as above</source>
        <translation>wie oben</translation>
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
        <source>next level</source>
        <translation>nächste Stufe</translation>
    </message>
    <message>
        <source>next form</source>
        <translation>nächste Form</translation>
    </message>
    <message>
        <source>its cap</source>
        <translation>Obergrenze</translation>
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
        <source>all of one level</source>
        <translation>alle gleicher Stufe</translation>
    </message>
    <message>
        <source>a weighted list</source>
        <translation>gewichtete Liste</translation>
    </message>
    <message>
        <source>whoever turns up</source>
        <translation>wer gerade kommt</translation>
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
        <source>Hero level</source>
        <translation>Heldenstufe</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Siege</translation>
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
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Schritt entfernen</translation>
    </message>
</context>
<context>
    <name>ForecastTables</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>%1 (L%2, %3 HP)</source>
        <translation>%1 (S%2, %3 TP)</translation>
    </message>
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
        <source>Mean kills</source>
        <translation>Ø Siege</translation>
    </message>
    <message>
        <source>9 in 10</source>
        <translation>9 von 10</translation>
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
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>When a pet attacks them</source>
        <translation>Wann ein Haustier angreift</translation>
    </message>
</context>
<context>
    <name>ForecastTabs</name>
    <message>
        <source>What the columns count</source>
        <translation>Was die Spalten zählen</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>When a pet attacks peaceful people</source>
        <translation>Wann ein Haustier friedliche Leute angreift</translation>
    </message>
    <message>
        <source>Levels are those at birth on this floor. A pet&apos;s other reasons to hold back are not modelled.</source>
        <translation>Es gelten die Geburtsstufen auf dieser Etage. Andere Gründe, aus denen sich ein Haustier zurückhält, sind nicht modelliert.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Mit der Zeit</translation>
    </message>
    <message>
        <source>After N kills</source>
        <translation>Nach N Siegen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Each run plays this monster to the target, with real dice.</source>
        <translation>Jeder Lauf spielt dieses Monster mit echten Würfen bis zum Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after %Ln runs.</source>
        <translation>
            <numerusform>Nach %Ln Lauf abgebrochen.</numerusform>
            <numerusform>Nach %Ln Läufen abgebrochen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 took %n kills.</source>
        <translation>
            <numerusform>Lauf %1 brauchte %n Sieg.</numerusform>
            <numerusform>Lauf %1 brauchte %n Siege.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the most runs that are sampled.</source>
        <translation>Mehr Läufe werden nicht gewürfelt.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Sample runs</source>
        <translation>Beispielläufe</translation>
    </message>
</context>
<context>
    <name>ForecastText</name>
    <message>
        <source>its cap of level %1</source>
        <translation>seine Obergrenze (Stufe %1)</translation>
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
    <message numerus="yes">
        <source>%1 after exactly %n kills</source>
        <translation>
            <numerusform>%1 nach genau %n Sieg</numerusform>
            <numerusform>%1 nach genau %n Siegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after about %n kills; 9 times in 10 within %2</source>
        <translation>
            <numerusform>%1 nach etwa %n Sieg; in 9 von 10 Fällen nach höchstens %2</numerusform>
            <numerusform>%1 nach etwa %n Siegen; in 9 von 10 Fällen nach höchstens %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Never: growing into %1 at level %2 kills it, as that form is genocided</source>
        <translation>Nie: Es stirbt, wenn es auf Stufe %2 zu %1 heranwächst, denn diese Form ist ausgerottet</translation>
    </message>
    <message>
        <source>No forecast: there are no victims</source>
        <translation>Keine Prognose: Es gibt keine Gegner</translation>
    </message>
    <message>
        <source>Never %1: at level %2 it attacks nothing above level %3, and no victim is that weak</source>
        <translation>Nie %1: Auf Stufe %2 greift es nichts über Stufe %3 an, und kein Gegner ist so schwach</translation>
    </message>
    <message>
        <source>Never %1: its forms run in a loop without that one</source>
        <translation>Nie %1: Seine Formen bilden eine Schleife ohne diese Form</translation>
    </message>
    <message>
        <source>Never %1 by kills: that takes a potion, a wraith or royal jelly</source>
        <translation>Nie %1 durch Siege: Dazu braucht es einen Trank, einen Geist oder Gelée royale</translation>
    </message>
    <message>
        <source>Never %1: kills do not lead there, and end as %2 of level %3</source>
        <translation>Nie %1: Siege führen nicht dorthin, sondern enden bei %2 auf Stufe %3</translation>
    </message>
    <message>
        <source>Never %1: kills stop at its cap, level %2 as %3</source>
        <translation>Nie %1: Siege führen nur bis zur Obergrenze, Stufe %2 als %3</translation>
    </message>
    <message>
        <source>It counts its own kills, not turns.</source>
        <translation>Gezählt werden seine eigenen Siege, nicht Züge.</translation>
    </message>
    <message>
        <source>At least %1 and at most %2; mean %3, median %4.</source>
        <translation>Mindestens %1 und höchstens %2; Mittel %3, Median %4.</translation>
    </message>
    <message>
        <source>An approximation: %1 draws its monsters differently.</source>
        <translation>Eine Näherung: %1 wählt seine Monster anders aus.</translation>
    </message>
    <message>
        <source>A depth is for a level %1 hero, as set under “whoever turns up”.</source>
        <translation>Eine Tiefe gilt für einen Helden der Stufe %1, wie unter „wer gerade kommt“ eingestellt.</translation>
    </message>
    <message>
        <source>Kills to next form</source>
        <translation>Siege bis Folgeform</translation>
    </message>
    <message>
        <source>Kills to the cap</source>
        <translation>Siege bis Obergrenze</translation>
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
        <translation>Siege bis zur Obergrenze</translation>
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
</context>
<context>
    <name>GameData</name>
    <message>
        <source>%1 needs a &quot;name&quot; column first, and at least one species.</source>
        <translation>%1 braucht als erste Spalte „name“ und mindestens eine Art.</translation>
    </message>
</context>
<context>
    <name>GremlinFields</name>
    <message>
        <source>Max HP</source>
        <translation>Max. TP</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>This game&apos;s gremlin rules, or those of a variant of which only these are known.</source>
        <translation>Die Gremlin-Regeln dieses Spiels oder die einer Variante, von der nur diese bekannt sind.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Any species divides, if you give it the trait “divides in water”.</source>
        <translation>Jede Art teilt sich, wenn Sie ihr das Merkmal „teilt sich im Wasser“ geben.</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>Gremlins</translation>
    </message>
    <message>
        <source>In a pool, %</source>
        <translation>Im Teich, %</translation>
    </message>
    <message>
        <source>The share of its moves that each spends in a pool.</source>
        <translation>Der Anteil seiner Züge, den jeder in einem Teich verbringt.</translation>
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
        <source>HP in 20 turns</source>
        <translation>TP in 20 Zügen</translation>
    </message>
    <message>
        <source>Healing. The game&apos;s own rate is 1, and 20 with regeneration.</source>
        <translation>Heilung. Im Spiel beträgt die Rate 1, mit Regeneration 20.</translation>
    </message>
    <message>
        <source>Kills prey, %</source>
        <translation>Tötet Beute, %</translation>
    </message>
    <message>
        <source>The chance a turn that each kills something, under conflict, and grows by it.</source>
        <translation>Die Chance je Zug, dass ein Gremlin unter Konflikt etwas tötet und dadurch wächst.</translation>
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
        <source>Of the wand that is broken.</source>
        <translation>Des Zauberstabs, der zerbrochen wird.</translation>
    </message>
    <message>
        <source>It is the hero, polymorphed</source>
        <translation>Es ist der verwandelte Held</translation>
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
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The gremlin is cancelled</source>
        <translation>Magie des Gremlins aufgehoben</translation>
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
        <source>A hit with Sunsword</source>
        <translation>Ein Treffer mit Sunsword</translation>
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
        <source>A rust trap</source>
        <translation>Eine Rostfalle</translation>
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
        <source>#monster on a fountain</source>
        <translation>#monster auf einem Brunnen</translation>
    </message>
    <message>
        <source>#monster in a pool</source>
        <translation>#monster im Teich</translation>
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
        <source>Base level %1, speed %2, AC %3, magic resistance %4, size %5. Worth %6 experience.</source>
        <translation>Grundstufe %1, Tempo %2, RK %3, Magieresistenz %4, Größe %5. Bringt %6 Erfahrung.</translation>
    </message>
    <message>
        <source>Attacks: %1. Resists: %2.</source>
        <translation>Angriffe: %1. Resistenzen: %2.</translation>
    </message>
    <message>
        <source>It giggles, chuckles, snickers or laughs. A theft sounds like the chuckle, or like laughter to a blind hero.</source>
        <translation>Er kichert, gluckst, feixt oder lacht. Ein Diebstahl klingt wie das Glucksen, für einen blinden Helden wie Gelächter.</translation>
    </message>
    <message>
        <source>A clone has its parent&apos;s name, level, cancellation, shape-changing and attitude, and no possessions. It does not count toward extinction.</source>
        <translation>Ein Klon übernimmt vom Original Name, Stufe, Annullierung, Gestaltwandel und Haltung, aber keinen Besitz. Für das Aussterben zählt er nicht.</translation>
    </message>
    <message>
        <source>A random gremlin can be peaceful only toward a chaotic hero without the Amulet. Killing a peaceful one costs alignment, and 1 Luck half the time.</source>
        <translation>Ein zufälliger Gremlin kann nur zu einem chaotischen Helden ohne das Amulett friedlich sein. Einen friedlichen zu töten kostet Gesinnung und in der Hälfte der Fälle 1 Glück.</translation>
    </message>
    <message>
        <source>One layout of Medusa&apos;s Island has a gremlin.</source>
        <translation>In einer Variante von Medusas Insel gibt es einen Gremlin.</translation>
    </message>
    <message>
        <source>From NetHackWiki: they follow the hero between floors, so they can be led to water. Clones make sacrifices, and tame ones can be polymorphed into better pets. They joined the game in 2.3e, after RAF folklore and the 1984 film.</source>
        <translation>Aus dem NetHackWiki: Sie folgen dem Helden in andere Ebenen und lassen sich so zum Wasser führen. Klone eignen sich als Opfer, und zahme lassen sich in bessere Haustiere verwandeln. Ins Spiel kamen sie mit 2.3e, nach Legenden der RAF und dem Film von 1984.</translation>
    </message>
    <message>
        <source>It leaves no corpse.</source>
        <translation>Er hinterlässt keine Leiche.</translation>
    </message>
    <message>
        <source>Its corpse is poisonous.</source>
        <translation>Seine Leiche ist giftig.</translation>
    </message>
    <message>
        <source>Its corpse is not poisonous.</source>
        <translation>Seine Leiche ist nicht giftig.</translation>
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
        <source>A hero in its form divides at will in a pool.</source>
        <translation>Ein Held in seiner Form kann sich in einem Teich nach Belieben teilen.</translation>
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
        <source>It steals at any hour.</source>
        <translation>Er stiehlt zu jeder Uhrzeit.</translation>
    </message>
    <message>
        <source>Lethe water divides it. The galltrit is in the code, but not in the game.</source>
        <translation>Lethe-Wasser teilt ihn. Die Art galltrit steht im Code, kommt aber im Spiel nicht vor.</translation>
    </message>
    <message>
        <source>Puddles and sewage divide it. There is a galltrit, and a lava gremlin, whose division in lava is not modelled.</source>
        <translation>Pfützen und Abwasser teilen ihn. Es gibt die Arten galltrit und lava gremlin; die Teilung der letzteren in Lava wird nicht nachgebildet.</translation>
    </message>
    <message>
        <source>Amnesia untames and divides it.</source>
        <translation>Amnesie macht ihn wild und teilt ihn.</translation>
    </message>
    <message>
        <source>A chaotic hero of level 3 or below can get tame ones for a sacrifice. Clown, in the Lawful Quest, is a hostile one.</source>
        <translation>Ein chaotischer Held bis Stufe 3 kann für ein Opfer zahme bekommen. Clown in der Lawful Quest ist ein feindlicher Gremlin.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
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
        <source>In %1 this species divides in lava, which is not modelled.</source>
        <translation>In %1 teilt sich diese Art in Lava, was nicht modelliert ist.</translation>
    </message>
    <message>
        <source>%1: only its bright artifacts, as the wiki gives them, on %2&apos;s gremlin. Its source was not checked.</source>
        <translation>%1: nur seine leuchtenden Artefakte laut Wiki, mit dem Gremlin aus %2. Der Quellcode wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>%1: only its gremlin rules, on %2&apos;s gremlin. Its growth is not modelled, so there is no prey.</source>
        <translation>%1: nur die Gremlin-Regeln, angewandt auf den Gremlin aus %2. Sein Wachstum wird nicht nachgebildet, daher gibt es keine Beute.</translation>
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
        <source>It lacks the trait “divides in water”, so water never divides it.</source>
        <translation>Ihm fehlt das Merkmal „teilt sich im Wasser“, daher teilt Wasser ihn nie.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Notes: %1</source>
        <translation>Notizen: %1</translation>
    </message>
    <message>
        <source>Question %1:</source>
        <translation>Frage %1:</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
</context>
<context>
    <name>HelpWindows</name>
    <message>
        <source>This view has no graph or chart.</source>
        <translation>Diese Ansicht hat keinen Graphen und kein Diagramm.</translation>
    </message>
    <message>
        <source>About Grownups</source>
        <translation>Über Grownups</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;How NetHack&apos;s monsters grow up.&lt;/p&gt;&lt;p&gt;The games are the work of the NetHack DevTeam and of the authors of SLASH&apos;EM and Hack&apos;EM. This is not an official NetHack product.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Grownups %1&lt;/h3&gt;&lt;p&gt;Wie die Monster von NetHack heranwachsen.&lt;/p&gt;&lt;p&gt;Die Spiele sind das Werk des NetHack DevTeam und der Autoren von SLASH&apos;EM und Hack&apos;EM. Dies ist kein offizielles NetHack-Produkt.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU GPL, Version 3 oder neuer.&lt;/p&gt;</translation>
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
        <source>Graph and tree</source>
        <translation>Graph und Baum</translation>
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
        <source>Pan the graph</source>
        <translation>Graphen verschieben</translation>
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
        <source>Reveal the answer, then the next slide</source>
        <translation>Antwort aufdecken, dann nächste Folie</translation>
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
        <source>Roll the die</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Enter a real die&apos;s result</source>
        <translation>Ergebnis eines echten Würfels eingeben</translation>
    </message>
    <message>
        <source>Reset the slide</source>
        <translation>Folie zurücksetzen</translation>
    </message>
    <message>
        <source>Show the teacher&apos;s notes</source>
        <translation>Notizen für die Lehrkraft zeigen</translation>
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
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 adds %2 species to %3, and changes %4.</source>
        <translation>%1 ergänzt %3 um Arten (%2) und ändert %4.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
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
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>Kills to %1</source>
        <translation>Siege bis %1</translation>
    </message>
    <message>
        <source>needs exactly this many</source>
        <translation>braucht genau so viele</translation>
    </message>
    <message>
        <source>needs at most this many</source>
        <translation>braucht höchstens so viele</translation>
    </message>
    <message>
        <source>needs at least this many</source>
        <translation>braucht mindestens so viele</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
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
        <source>Sampled against exact</source>
        <translation>Stichprobe und exakter Wert</translation>
    </message>
    <message>
        <source>Share of runs</source>
        <translation>Anteil der Läufe</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>Sampled: %1
Exact: %2</source>
        <translation>Simuliert: %1
Exakt: %2</translation>
    </message>
    <message>
        <source>The mean settles</source>
        <translation>Das Mittel pendelt sich ein</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Mean kills</source>
        <translation>Ø Siege</translation>
    </message>
    <message>
        <source>exact: %1</source>
        <translation>exakt: %1</translation>
    </message>
    <message>
        <source>sampled: %1</source>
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
        <source>Mean: %1</source>
        <translation>Mittel: %1</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Shows how NetHack&apos;s monsters grow up.</source>
        <translation>Zeigt, wie die Monster von NetHack heranwachsen.</translation>
    </message>
    <message>
        <source>A scenario to open.</source>
        <translation>Ein Szenario zum Öffnen.</translation>
    </message>
    <message>
        <source>The game: %1.</source>
        <translation>Das Spiel: %1.</translation>
    </message>
    <message>
        <source>Lay a CSV or TSV file of species over the game&apos;s.</source>
        <translation>Arten aus einer CSV- oder TSV-Datei über die des Spiels legen.</translation>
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
        <source>With --export: page, family, graph, tree, chart1 or chart2.</source>
        <translation>Mit --export: page, family, graph, tree, chart1 oder chart2.</translation>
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
        <source>--part: this page has only %1.</source>
        <translation>--part: Diese Seite hat nur %1.</translation>
    </message>
    <message>
        <source>There is no display. --export and grownups-cli need none.</source>
        <translation>Es gibt keinen Bildschirm. --export und grownups-cli brauchen keinen.</translation>
    </message>
    <message>
        <source>still working out the page (%1%). Ctrl+C stops it.</source>
        <translation>die Seite wird noch berechnet (%1 %). Strg+C bricht ab.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>One kill is a die roll</source>
        <translation>Ein Sieg ist ein Würfelwurf</translation>
    </message>
    <message>
        <source>From little dog to large dog</source>
        <translation>Von little dog zu large dog</translation>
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
        <source>Size matters</source>
        <translation>Auf die Größe kommt es an</translation>
    </message>
    <message>
        <source>Meet the little dog</source>
        <translation>Das ist little dog</translation>
    </message>
    <message>
        <source>It has {max_hp} hit points (HP). Each time it wins a fight, a die with {sides} sides says how many it gains.</source>
        <translation>Er hat {max_hp} Trefferpunkte (TP). Nach jedem Sieg bestimmt ein {sides}-seitiger Würfel, wie viele dazukommen.</translation>
    </message>
    <message>
        <source>Roll a few times. Then let the class call the roll, or throw a real die and press its number.</source>
        <translation>Würfeln Sie ein paarmal. Lassen Sie dann die Klasse den Wurf ansagen, oder werfen Sie einen echten Würfel und drücken Sie seine Zahl.</translation>
    </message>
    <message>
        <source>A stronger victim, a bigger die</source>
        <translation>Stärkerer Gegner, größerer Würfel</translation>
    </message>
    <message>
        <source>A victim of level {victim_level} means a die with {sides} sides. Every side is equally likely.</source>
        <translation>Ein Gegner der Stufe {victim_level} bedeutet einen {sides}-seitigen Würfel. Jede Seite ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Move the slider to 5 for an ordinary die, and to 0 for a die with one side.</source>
        <translation>Stellen Sie den Regler auf 5 für einen normalen Würfel und auf 0 für einen Würfel mit einer Seite.</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>Die Schwelle</translation>
    </message>
    <message>
        <source>The dog gains a level when its HP pass the threshold, which is now {threshold}.</source>
        <translation>Der Hund steigt eine Stufe auf, wenn seine TP die Schwelle überschreiten. Sie liegt jetzt bei {threshold}.</translation>
    </message>
    <message>
        <source>Roll until the dot crosses the blue line.</source>
        <translation>Würfeln Sie, bis der Punkt die blaue Linie überquert.</translation>
    </message>
    <message>
        <source>Count the good sides</source>
        <translation>Die günstigen Seiten zählen</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP, its threshold is {threshold}, and the die has {sides} sides. How likely is a new level?</source>
        <translation>Der Hund hat {max_hp} TP, seine Schwelle ist {threshold}, und der Würfel ist {sides}-seitig. Wie wahrscheinlich ist eine neue Stufe?</translation>
    </message>
    <message>
        <source>{chances} Divide the sides that pass the threshold by all the sides.</source>
        <translation>{chances} Teilen Sie die Zahl der Seiten, die über die Schwelle führen, durch die Zahl aller Seiten.</translation>
    </message>
    <message>
        <source>Reaching the threshold is not enough: it has to be passed.</source>
        <translation>Die Schwelle zu erreichen genügt nicht: Sie muss überschritten werden.</translation>
    </message>
    <message>
        <source>Can it ever be certain?</source>
        <translation>Kann es je sicher sein?</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP, and now the die has {sides} sides. How likely is a new level? Is any die big enough to be sure?</source>
        <translation>Der Hund hat {max_hp} TP, und jetzt ist der Würfel {sides}-seitig. Wie wahrscheinlich ist eine neue Stufe? Ist irgendein Würfel groß genug, um sicher zu sein?</translation>
    </message>
    <message>
        <source>{chances} Every die has a 1, so a bigger die only brings the chance closer to certainty.</source>
        <translation>{chances} Jeder Würfel hat eine 1. Ein größerer Würfel bringt uns der Gewissheit also nur näher.</translation>
    </message>
    <message>
        <source>Move the slider up, and note the fractions: they approach 1 without reaching it.</source>
        <translation>Erhöhen Sie den Regler und notieren Sie die Brüche: Sie nähern sich der 1, ohne sie zu erreichen.</translation>
    </message>
    <message>
        <source>Three forms</source>
        <translation>Drei Formen</translation>
    </message>
    <message>
        <source>Now: {species}, level {level}. {outlook}.</source>
        <translation>Jetzt: {species}, Stufe {level}. {outlook}.</translation>
    </message>
    <message>
        <source>Each arrow gives the level at which the form changes.</source>
        <translation>Jeder Pfeil nennt die Stufe, auf der die Form wechselt.</translation>
    </message>
    <message>
        <source>A staircase</source>
        <translation>Eine Treppe</translation>
    </message>
    <message>
        <source>Each level has its own threshold: 8 HP for each level. Now it is {threshold}.</source>
        <translation>Jede Stufe hat ihre eigene Schwelle: 8 TP pro Stufe. Jetzt liegt sie bei {threshold}.</translation>
    </message>
    <message>
        <source>Use ×10, and watch the path climb under the stairs.</source>
        <translation>Nutzen Sie ×10 und sehen Sie zu, wie der Pfad unter der Treppe ansteigt.</translation>
    </message>
    <message>
        <source>One step at a time</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>With a die of {sides} sides, can one lucky kill give two levels?</source>
        <translation>Kann ein glücklicher Sieg mit einem {sides}-seitigen Würfel zwei Stufen bringen?</translation>
    </message>
    <message>
        <source>No. A gain is cut off 1 HP above the threshold, and the rest of the roll is lost.</source>
        <translation>Nein. Ein Zuwachs wird 1 TP über der Schwelle gekappt, und der Rest des Wurfs verfällt.</translation>
    </message>
    <message>
        <source>Pick the highest roll to show the cut.</source>
        <translation>Wählen Sie den höchsten Wurf, um das Kappen zu zeigen.</translation>
    </message>
    <message>
        <source>The top of the stairs</source>
        <translation>Das Ende der Treppe</translation>
    </message>
    <message>
        <source>This large dog is level {level}, with {max_hp} HP. Where will a hundred more kills take it?</source>
        <translation>Dieser large dog hat Stufe {level} und {max_hp} TP. Wohin bringen ihn hundert weitere Siege?</translation>
    </message>
    <message>
        <source>{cap}</source>
        <translation>{cap}</translation>
    </message>
    <message>
        <source>Roll on: at the cap, nothing changes any more.</source>
        <translation>Würfeln Sie weiter: An der Obergrenze ändert sich nichts mehr.</translation>
    </message>
    <message>
        <source>What sets the cap</source>
        <translation>Was die Obergrenze bestimmt</translation>
    </message>
    <message>
        <source>Move the base level. Odd numbers show that the division rounds down.</source>
        <translation>Ändern Sie die Grundstufe. Ungerade Zahlen zeigen, dass die Division abrundet.</translation>
    </message>
    <message>
        <source>Best luck, worst luck</source>
        <translation>Größtes Glück, größtes Pech</translation>
    </message>
    <message>
        <source>The dog has {max_hp} HP and grows up at 25. Each kill rolls a die with {sides} sides. How few kills could do, and how many might it need?</source>
        <translation>Der Hund hat {max_hp} TP und wächst bei 25 heran. Bei jedem Sieg fällt ein {sides}-seitiger Würfel. Wie wenige Siege könnten reichen, und wie viele könnten nötig sein?</translation>
    </message>
    <message>
        <source>At least {fewest}, and at most {most}. Both extremes are rare.</source>
        <translation>Mindestens {fewest} und höchstens {most}. Beide Extreme sind selten.</translation>
    </message>
    <message>
        <source>Collect guesses first. Remember that a gain is cut off at each level.</source>
        <translation>Sammeln Sie zuerst Schätzungen. Denken Sie daran, dass der Zuwachs bei jeder Stufe gekappt wird.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Run one at a time, then a hundred, then ten thousand.</source>
        <translation>Starten Sie erst einzelne Läufe, dann hundert, dann zehntausend.</translation>
    </message>
    <message>
        <source>The law of large numbers</source>
        <translation>Das Gesetz der großen Zahlen</translation>
    </message>
    <message>
        <source>One run is unpredictable. The mean of many settles on {mean}.</source>
        <translation>Ein Lauf ist unvorhersehbar. Der Mittelwert vieler Läufe pendelt sich bei {mean} ein.</translation>
    </message>
    <message>
        <source>A hundred times the runs give about a tenth of the error.</source>
        <translation>Hundertmal so viele Läufe ergeben etwa ein Zehntel des Fehlers.</translation>
    </message>
    <message>
        <source>The mean is no promise</source>
        <translation>Der Mittelwert ist kein Versprechen</translation>
    </message>
    <message>
        <source>On average it takes {mean} kills. How likely is it that {kills} are enough?</source>
        <translation>Im Mittel sind {mean} Siege nötig. Wie wahrscheinlich ist es, dass {kills} reichen?</translation>
    </message>
    <message>
        <source>{chance_by_then}. Each column adds up all the chances so far.</source>
        <translation>{chance_by_then}. Jede Säule summiert alle bisherigen Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>Find the smallest number that is enough 99 times in 100.</source>
        <translation>Suchen Sie die kleinste Zahl, die in 99 von 100 Fällen reicht.</translation>
    </message>
    <message>
        <source>Diminishing returns</source>
        <translation>Abnehmender Nutzen</translation>
    </message>
    <message>
        <source>Does a die twice as big halve the wait?</source>
        <translation>Halbiert ein doppelt so großer Würfel die Wartezeit?</translation>
    </message>
    <message>
        <source>The curve flattens towards 2, the number of levels to gain.</source>
        <translation>Die Kurve flacht gegen 2 ab, die Zahl der nötigen Stufen.</translation>
    </message>
    <message>
        <source>States and arrows</source>
        <translation>Zustände und Pfeile</translation>
    </message>
    <message>
        <source>A state is a level and a number of HP. One kill follows one arrow.</source>
        <translation>Ein Zustand besteht aus einer Stufe und einer Zahl von TP. Ein Sieg folgt einem Pfeil.</translation>
    </message>
    <message>
        <source>Point at a state to light up its arrows and its row.</source>
        <translation>Zeigen Sie auf einen Zustand, um seine Pfeile und seine Zeile hervorzuheben.</translation>
    </message>
    <message>
        <source>Reading the matrix</source>
        <translation>Die Matrix lesen</translation>
    </message>
    <message>
        <source>A row holds the chances of going from one state to each of the others. What must a row add up to?</source>
        <translation>Eine Zeile enthält die Wahrscheinlichkeiten, von einem Zustand in jeden der anderen zu wechseln. Welche Summe muss eine Zeile haben?</translation>
    </message>
    <message>
        <source>To 1, since some roll always comes up. Rolls that are cut off share one cell.</source>
        <translation>1, denn irgendein Wurf fällt immer. Gekappte Würfe teilen sich eine Zelle.</translation>
    </message>
    <message>
        <source>Change the die: the band widens, and the rows still add up to 1.</source>
        <translation>Ändern Sie den Würfel: Das Band wird breiter, und jede Zeile ergibt weiterhin 1.</translation>
    </message>
    <message>
        <source>No memory</source>
        <translation>Kein Gedächtnis</translation>
    </message>
    <message>
        <source>Two dogs have level {level} and {max_hp} HP. One got there by luck, the other slowly. Which will grow up sooner?</source>
        <translation>Zwei Hunde haben Stufe {level} und {max_hp} TP. Einer kam mit Glück dorthin, der andere langsam. Welcher wächst früher heran?</translation>
    </message>
    <message>
        <source>Neither. Only the state matters, and both need {mean} kills on average.</source>
        <translation>Keiner. Nur der Zustand zählt, und beide brauchen im Mittel {mean} Siege.</translation>
    </message>
    <message>
        <source>This is the Markov property. The dice owe the unlucky dog nothing.</source>
        <translation>Das ist die Markow-Eigenschaft. Die Würfel schulden dem Hund mit Pech nichts.</translation>
    </message>
    <message>
        <source>Many steps</source>
        <translation>Viele Schritte</translation>
    </message>
    <message>
        <source>Applying the matrix {kills} times gives the chance of each level.</source>
        <translation>Wendet man die Matrix {kills}-mal an, erhält man die Wahrscheinlichkeit jeder Stufe.</translation>
    </message>
    <message>
        <source>Slide up from 0. The chances spread out, and then gather again.</source>
        <translation>Erhöhen Sie den Regler ab 0. Die Wahrscheinlichkeiten verteilen sich und sammeln sich dann wieder.</translation>
    </message>
    <message>
        <source>An absorbing state</source>
        <translation>Ein absorbierender Zustand</translation>
    </message>
    <message>
        <source>Where is the dog after a thousand kills, and how sure can we be?</source>
        <translation>Wo steht der Hund nach tausend Siegen, und wie sicher können wir sein?</translation>
    </message>
    <message>
        <source>Completely sure. {cap}</source>
        <translation>Völlig sicher. {cap}</translation>
    </message>
    <message>
        <source>The last state has one arrow, which leads back to itself.</source>
        <translation>Der letzte Zustand hat einen Pfeil, der zu ihm selbst zurückführt.</translation>
    </message>
    <message>
        <source>Just add water</source>
        <translation>Einfach Wasser dazu</translation>
    </message>
    <message>
        <source>A gremlin with {gremlin_hp} HP sits in a pool. Each turn it divides with chance 2/3, and the two share its HP.</source>
        <translation>Ein Gremlin mit {gremlin_hp} TP sitzt in einem Teich. In jedem Zug teilt er sich mit Wahrscheinlichkeit 2/3, und seine TP verteilen sich auf beide.</translation>
    </message>
    <message>
        <source>Step a turn at a time, and let the class guess who divides.</source>
        <translation>Gehen Sie Zug um Zug vor und lassen Sie die Klasse raten, wer sich teilt.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>Each gremlin becomes two with chance 2/3, and otherwise stays one. How many are there on average after {turn} turns?</source>
        <translation>Aus jedem Gremlin werden mit Wahrscheinlichkeit 2/3 zwei, sonst bleibt es einer. Wie viele sind es im Mittel nach Zug {turn}?</translation>
    </message>
    <message>
        <source>{mean_gremlins}. At first, each turn in a pool multiplies the mean by 5/3.</source>
        <translation>{mean_gremlins}. Anfangs multipliziert jeder Zug im Teich den Mittelwert mit 5/3.</translation>
    </message>
    <message>
        <source>One turn: 2 × 2/3 + 1 × 1/3. Then multiply.</source>
        <translation>Ein Zug: 2 × 2/3 + 1 × 1/3. Dann multiplizieren.</translation>
    </message>
    <message>
        <source>Why it stops</source>
        <translation>Warum es endet</translation>
    </message>
    <message>
        <source>We start with {gremlin_hp} HP. A gremlin with 1 HP cannot divide. How many gremlins will there be in the end?</source>
        <translation>Wir beginnen mit {gremlin_hp} TP. Ein Gremlin mit 1 TP kann sich nicht teilen. Wie viele Gremlins gibt es am Ende?</translation>
    </message>
    <message>
        <source>{gremlin_hp}. Division never changes the total HP, so each point ends as one gremlin.</source>
        <translation>{gremlin_hp}. Die Teilung ändert die Summe der TP nie, also wird aus jedem Punkt am Ende ein Gremlin.</translation>
    </message>
    <message>
        <source>Add up the HP of the tips at any turn: the total is an invariant.</source>
        <translation>Addieren Sie in einem beliebigen Zug die TP der Zweigenden: Die Summe ist eine Invariante.</translation>
    </message>
    <message>
        <source>An S-shaped curve</source>
        <translation>Eine S-förmige Kurve</translation>
    </message>
    <message>
        <source>Chance decides how fast the colony grows, but not where it ends.</source>
        <translation>Der Zufall bestimmt, wie schnell die Kolonie wächst, aber nicht, wo sie endet.</translation>
    </message>
    <message>
        <source>Doubling the HP adds only about the same few turns each time.</source>
        <translation>Mit jeder Verdopplung der TP kommen nur etwa gleich wenige Züge hinzu.</translation>
    </message>
    <message>
        <source>Feed them</source>
        <translation>Fütterung</translation>
    </message>
    <message>
        <source>Now the gremlins also hunt, and every kill brings new HP. Does anything stop them?</source>
        <translation>Jetzt jagen die Gremlins auch, und jeder Sieg bringt neue TP. Hält sie irgendetwas auf?</translation>
    </message>
    <message>
        <source>Set the prey to 0 to get the old limit back.</source>
        <translation>Setzen Sie die Beute auf 0, um wieder die alte Grenze zu erhalten.</translation>
    </message>
    <message>
        <source>Six sizes</source>
        <translation>Sechs Größen</translation>
    </message>
    <message>
        <source>Every species has one of six sizes. This one&apos;s is: {size}.</source>
        <translation>Jede Art hat eine von sechs Größen. Bei dieser ist es: {size}.</translation>
    </message>
    <message>
        <source>The game&apos;s numbers jump from 4 to 7. Ask whether their mean would make sense.</source>
        <translation>Die Zahlen des Spiels springen von 4 auf 7. Fragen Sie, ob ihr Mittelwert sinnvoll wäre.</translation>
    </message>
    <message>
        <source>Growing changes the answers</source>
        <translation>Wachsen ändert die Antworten</translation>
    </message>
    <message>
        <source>Each column is one form. What is highlighted changes on growing up.</source>
        <translation>Jede Spalte ist eine Form. Hervorgehobenes ändert sich beim Heranwachsen.</translation>
    </message>
    <message>
        <source>Scroll down to the diagonal gap.</source>
        <translation>Scrollen Sie nach unten zur diagonalen Lücke.</translation>
    </message>
    <message>
        <source>Too small, too big</source>
        <translation>Zu klein, zu groß</translation>
    </message>
    <message>
        <source>Small monsters slip out of a suit of armor, and large ones burst it. Can a {species} wear one, at size {size}?</source>
        <translation>Kleine Monster rutschen aus einer Rüstung, große sprengen sie. Kann {species} bei Größe {size} eine tragen?</translation>
    </message>
    <message>
        <source>{suit}.</source>
        <translation>{suit}.</translation>
    </message>
    <message>
        <source>Try every size: exactly one fits.</source>
        <translation>Probieren Sie jede Größe: Genau eine passt.</translation>
    </message>
    <message>
        <source>Weight and load are in proportion</source>
        <translation>Gewicht und Traglast sind proportional</translation>
    </message>
    <message>
        <source>{carries}.</source>
        <translation>{carries}.</translation>
    </message>
    <message>
        <source>Double the weight, and the limit doubles, apart from rounding.</source>
        <translation>Verdoppeln Sie das Gewicht, verdoppelt sich die Grenze, bis auf Rundung.</translation>
    </message>
    <message>
        <source>Two conditions</source>
        <translation>Zwei Bedingungen</translation>
    </message>
    <message>
        <source>To squeeze through a gap, a monster must be below large and carry at most 600. Does this {species} fit?</source>
        <translation>Um durch eine Lücke zu passen, muss ein Monster kleiner als „groß“ sein und darf höchstens 600 tragen. Passt {species} hindurch?</translation>
    </message>
    <message>
        <source>{gap}.</source>
        <translation>{gap}.</translation>
    </message>
    <message>
        <source>Break one condition at a time: an “and” fails if either part does.</source>
        <translation>Verletzen Sie jeweils eine Bedingung: Ein „und“ ist falsch, sobald ein Teil falsch ist.</translation>
    </message>
    <message>
        <source>Each run raises one dog with simulated dice. The line shows the exact chances.</source>
        <translation>Jeder Lauf zieht einen Hund mit simulierten Würfeln auf. Die Linie zeigt die exakten Chancen.</translation>
    </message>
    <message>
        <source>No. Part of a high roll is cut off, and each level takes at least one kill. With {sides} sides the mean is {mean}.</source>
        <translation>Nein. Ein Teil eines hohen Wurfs verfällt, und jede Stufe braucht mindestens einen Sieg. Beim {sides}-seitigen Würfel ist der Mittelwert {mean}.</translation>
    </message>
    <message>
        <source>Only space: a floor holds 79 × 21 = {floor_capacity} monsters.</source>
        <translation>Nur der Platz: Eine Ebene fasst 79 × 21 = {floor_capacity} Monster.</translation>
    </message>
</context>
<context>
    <name>MonsterFields</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Takes the level of a typical monster of this species.</source>
        <translation>Übernimmt die Stufe eines typischen Monsters dieser Art.</translation>
    </message>
    <message>
        <source>any species</source>
        <translation>beliebige Art</translation>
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
        <source>Current HP, up to the maximum. It has no effect on growth.</source>
        <translation>Aktuelle TP, bis zum Maximum. Sie wirken sich nicht auf das Wachstum aus.</translation>
    </message>
    <message>
        <source>On its home plane</source>
        <translation>Auf seiner Heimatebene</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Hero level</source>
        <translation>Heldenstufe</translation>
    </message>
    <message>
        <source>On the Planes</source>
        <translation>Auf den Elementarebenen</translation>
    </message>
    <message>
        <source>For an elemental, on its own plane.</source>
        <translation>Für einen Elementar auf seiner eigenen Ebene.</translation>
    </message>
    <message>
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>A kill rolls a die with one side more than the victim&apos;s level.</source>
        <translation>Bei einem Sieg fällt ein Würfel, der eine Seite mehr hat als der Gegner Stufen.</translation>
    </message>
    <message>
        <source>Untick it for a monster that is not tame, or that swallows a live wraith.</source>
        <translation>Abwählen für ein Monster, das nicht zahm ist oder einen lebenden Geist verschlingt.</translation>
    </message>
    <message>
        <source>A pet&apos;s meal</source>
        <translation>Haustierfutter</translation>
    </message>
    <message>
        <source>A pet&apos;s meal: stops at base + %1</source>
        <translation>Haustierfutter: bis Grundstufe + %1</translation>
    </message>
</context>
<context>
    <name>OutcomePlots</name>
    <message>
        <source>Median %1
Half of cases: %2 to %3
9 in 10: %4 to %5</source>
        <translation>Median %1
Hälfte der Fälle: %2 bis %3
9 von 10: %4 bis %5</translation>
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
    <message>
        <source>mostly dead</source>
        <translation>meist tot</translation>
    </message>
    <message numerus="yes">
        <source>After %n kills</source>
        <translation>
            <numerusform>Nach %n Sieg</numerusform>
            <numerusform>Nach %n Siegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Level against kills</source>
        <translation>Stufe nach Siegen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Maximum HP against kills</source>
        <translation>Maximale TP nach Siegen</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>Maximale TP</translation>
    </message>
    <message numerus="yes">
        <source>Level after %n kills</source>
        <translation>
            <numerusform>Stufe nach %n Sieg</numerusform>
            <numerusform>Stufe nach %n Siegen</numerusform>
        </translation>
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
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Exactly: %1
At least: %2</source>
        <translation>Genau: %1
Mindestens: %2</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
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
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>Start-TP</translation>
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
        <source>Mean kills to the target</source>
        <translation>Siege bis zum Ziel im Mittel</translation>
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
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>The target is out of reach at every value.</source>
        <translation>Das Ziel ist bei keinem Wert erreichbar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The target is out of reach.</source>
        <translation>Das Ziel ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>The highest level that it attacks</source>
        <translation>Die höchste Stufe, die es angreift</translation>
    </message>
    <message>
        <source>Its own level</source>
        <translation>Eigene Stufe</translation>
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
        <source>Attacks monsters up to level %1.</source>
        <translation>Greift Monster bis Stufe %1 an.</translation>
    </message>
</context>
<context>
    <name>PagePictures</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The Page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>This Family</source>
        <translation>Diese Familie</translation>
    </message>
    <message>
        <source>All Families</source>
        <translation>Alle Familien</translation>
    </message>
    <message>
        <source>Growth in %1</source>
        <translation>Wachstum in %1</translation>
    </message>
    <message>
        <source>The Family Tree</source>
        <translation>Der Stammbaum</translation>
    </message>
    <message>
        <source>Save “%1”…</source>
        <translation>„%1“ speichern…</translation>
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
        <source>Copy “%1”</source>
        <translation>„%1“ kopieren</translation>
    </message>
    <message>
        <source>Divisions of a colony, with the HP of each gremlin</source>
        <translation>Teilungen einer Kolonie, mit den TP jedes Gremlins</translation>
    </message>
    <message>
        <source>* added or edited</source>
        <translation>* hinzugefügt oder geändert</translation>
    </message>
    <message>
        <source>The page is not worked out yet</source>
        <translation>Die Seite ist noch nicht berechnet</translation>
    </message>
    <message>
        <source>Not Copied</source>
        <translation>Nicht kopiert</translation>
    </message>
</context>
<context>
    <name>Pages</name>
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
</context>
<context>
    <name>ReasonText</name>
    <message>
        <source>Rolls %1 on d%2 (victim level %3, plus 1).</source>
        <translation>Würfelt %1 mit d%2 (Gegnerstufe %3, plus 1).</translation>
    </message>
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
        <source>Heals %1 (%2 on d%3, less 1).</source>
        <translation>Heilt %1 (%2 mit d%3, minus 1).</translation>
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
        <source>Rolls %1 on d%2: max HP %3 → %4.</source>
        <translation>Würfelt %1 mit d%2: max. TP %3 → %4.</translation>
    </message>
    <message>
        <source>Rolls %1 on d%2 and %3 on d%4: max HP %5 → %6.</source>
        <translation>Würfelt %1 mit d%2 und %3 mit d%4: max. TP %5 → %6.</translation>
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
        <source>That form is genocided, so it dies and leaves no corpse.</source>
        <translation>Diese Form ist ausgerottet, daher stirbt es und hinterlässt keine Leiche.</translation>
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
        <source>%1 = %3 × base %2 / %4</source>
        <translation>%1 = %3 × Grundstufe %2 / %4</translation>
    </message>
    <message>
        <source>In this game a vampire refuses a wraith corpse, which has no blood.</source>
        <translation>In diesem Spiel verschmäht ein Vampir eine Geisterleiche, denn sie hat kein Blut.</translation>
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
        <source>Base</source>
        <translation>Basis</translation>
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
        <source>Max HP</source>
        <translation>Max. TP</translation>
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
        <source>Eats them</source>
        <translation>Frisst sie</translation>
    </message>
    <message>
        <source>Form by potions</source>
        <translation>Form durch Tränke</translation>
    </message>
    <message>
        <source>Drinks them</source>
        <translation>Trinkt sie</translation>
    </message>
    <message>
        <source>For a typical monster. Mean kills are of level %1 victims, up to the cap.</source>
        <translation>Für ein typisches Monster. Die mittlere Zahl der Siege gilt für Gegner der Stufe %1, bis zur Obergrenze.</translation>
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
</context>
<context>
    <name>RosterBox</name>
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
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message numerus="yes">
        <source>Preview (%n of your own)</source>
        <translation>
            <numerusform>Vorschau (%n eigenes)</numerusform>
            <numerusform>Vorschau (%n eigene)</numerusform>
        </translation>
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
        <source>Hit dice of all ones give 1 more</source>
        <translation>Trefferwürfel mit lauter Einsen geben 1 mehr</translation>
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
        <source>Size rules</source>
        <translation>Größenregeln</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>eigene</translation>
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
        <source>The unsolid and the corrosive pass bars</source>
        <translation>Nicht feste und ätzende Wesen passieren Gitter</translation>
    </message>
    <message>
        <source>Metal eaters pass bars</source>
        <translation>Metallfresser passieren Gitter</translation>
    </message>
    <message>
        <source>Shape excuses size in a diagonal gap</source>
        <translation>In diagonalen Lücken gleicht die Gestalt die Größe aus</translation>
    </message>
    <message>
        <source>Phasing excuses size and load there</source>
        <translation>Wer durch Wände geht, passt dort trotz Größe und Last</translation>
    </message>
    <message>
        <source>An engulfer must be as big</source>
        <translation>Ein Verschlinger muss ebenso groß sein</translation>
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
        <source>Clones give less, and drop nothing</source>
        <translation>Klone geben weniger und hinterlassen nichts</translation>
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
        <source>Light on a gremlin</source>
        <translation>Licht auf einen Gremlin</translation>
    </message>
    <message>
        <source>Camera on a gremlin</source>
        <translation>Kamera auf einen Gremlin</translation>
    </message>
    <message>
        <source>not modelled</source>
        <translation>nicht modelliert</translation>
    </message>
    <message>
        <source>Sunsword on a gremlin</source>
        <translation>Sunsword auf einen Gremlin</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Other waters</source>
        <translation>Andere Gewässer</translation>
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
        <source>Hero divides at will in a pool</source>
        <translation>Held teilt sich im Teich nach Belieben</translation>
    </message>
    <message>
        <source>Theft hours</source>
        <translation>Diebstahlzeiten</translation>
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
        <source>Theft takes</source>
        <translation>Diebstahl nimmt</translation>
    </message>
    <message>
        <source>any; from monsters too</source>
        <translation>beliebige; auch von Monstern</translation>
    </message>
    <message>
        <source>The thief gains</source>
        <translation>Der Dieb erhält</translation>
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
        <source>Clay hero who cannot revert</source>
        <translation>Lehmheld ohne Rückverwandlung</translation>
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
        <source>timed only</source>
        <translation>nur befristete</translation>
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
        <source>Threshold for each level</source>
        <translation>Schwelle je Stufe</translation>
    </message>
    <message>
        <source>Ceiling on maximum HP</source>
        <translation>Höchstwert der max. TP</translation>
    </message>
    <message>
        <source>Level limit, in percent of the base level</source>
        <translation>Stufengrenze, in Prozent der Grundstufe</translation>
    </message>
    <message>
        <source>Lowest level limit</source>
        <translation>Niedrigste Stufengrenze</translation>
    </message>
    <message>
        <source>Levels above its base that a pet gains from wraiths</source>
        <translation>Stufen über der Grundstufe, die ein Haustier durch Geister gewinnt</translation>
    </message>
    <message>
        <source>not modelled; %1&apos;s are shown</source>
        <translation>nicht modelliert; gezeigt werden die von %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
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
        <source>This is a spreadsheet&apos;s own format. Save it as CSV first.</source>
        <translation>Dies ist das eigene Format einer Tabellenkalkulation. Speichern Sie die Datei zuerst als CSV.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is out of place. Inside a quoted cell, write it twice.</source>
        <translation>Zeile %1: Ein Anführungszeichen steht falsch. Schreiben Sie es in einer Zelle mit Anführungszeichen doppelt.</translation>
    </message>
    <message>
        <source>It has more than %1 rows, which is the limit.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>It has no header row with a &quot;name&quot; column and another, such as &quot;base_level&quot;.</source>
        <translation>Es fehlt eine Kopfzeile mit der Spalte „name“ und einer weiteren, etwa „base_level“.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed.</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nicht geschlossen.</translation>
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
    <name>SlideFigures</name>
    <message>
        <source>The monster&apos;s species</source>
        <translation>Die Art des Monsters</translation>
    </message>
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
        <source>Its threshold, worked out</source>
        <translation>Seine Schwelle, vorgerechnet</translation>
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
        <source>The odds of the next kill</source>
        <translation>Die Chancen beim nächsten Sieg</translation>
    </message>
    <message>
        <source>What it becomes</source>
        <translation>Was aus ihm wird</translation>
    </message>
    <message>
        <source>Its cap, explained</source>
        <translation>Seine Obergrenze, erklärt</translation>
    </message>
    <message>
        <source>The forecast, as a sentence</source>
        <translation>Die Prognose als Satz</translation>
    </message>
    <message>
        <source>Mean kills to the target</source>
        <translation>Siege bis zum Ziel im Mittel</translation>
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
        <source>The mean population at that turn</source>
        <translation>Die mittlere Population in diesem Zug</translation>
    </message>
    <message>
        <source>The odds of a theft, as a sentence</source>
        <translation>Die Chance eines Diebstahls als Satz</translation>
    </message>
</context>
<context>
    <name>SpeciesCard</name>
    <message>
        <source>Base level %1 · %2 · difficulty %3</source>
        <translation>Grundstufe %1 · %2 · Schwierigkeit %3</translation>
    </message>
    <message>
        <source>Speed %1 · AC %2 · %3</source>
        <translation>Tempo %1 · RK %2 · %3</translation>
    </message>
    <message>
        <source>Genocided: growing into it is fatal.</source>
        <translation>Ausgerottet: Wer dazu heranwächst, stirbt.</translation>
    </message>
    <message>
        <source>Your own species.</source>
        <translation>Ihre eigene Art.</translation>
    </message>
    <message>
        <source>Edited: %1.</source>
        <translation>Geändert: %1.</translation>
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
        <source>A species has at most six attacks.</source>
        <translation>Eine Art hat höchstens sechs Angriffe.</translation>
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
</context>
<context>
    <name>SpeciesFields</name>
    <message>
        <source>A golem is always born with this many HP.</source>
        <translation>Ein Golem entsteht immer mit so vielen TP.</translation>
    </message>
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
        <source>Genocided</source>
        <translation>Ausgerottet</translation>
    </message>
    <message>
        <source>A monster that grows into a genocided form dies.</source>
        <translation>Ein Monster, das zu einer ausgerotteten Form heranwächst, stirbt.</translation>
    </message>
    <message>
        <source>The game does not let this species be genocided.</source>
        <translation>Im Spiel lässt sich diese Art nicht ausrotten.</translation>
    </message>
    <message>
        <source>The level at which an earlier form grows into this one. It also sets the level limit.</source>
        <translation>Die Stufe, auf der eine frühere Form zu dieser heranwächst. Sie bestimmt auch die Stufengrenze.</translation>
    </message>
</context>
<context>
    <name>SpeciesMenu</name>
    <message>
        <source>&amp;Genocided</source>
        <translation>&amp;Ausgerottet</translation>
    </message>
    <message>
        <source>&amp;Pinned to the Caps Chart</source>
        <translation>An &amp;Obergrenzen-Diagramm angeheftet</translation>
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
        <source>Golem HP</source>
        <translation>Golem-TP</translation>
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
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>This is not a whole status line, such as &quot;Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.&quot;</source>
        <translation>Dies ist keine vollständige Statuszeile wie „Status of the pony (neutral): Level 3 HP 17(17) AC 6, tame.“</translation>
    </message>
</context>
<context>
    <name>StatusPaste</name>
    <message>
        <source>Paste monster</source>
        <translation>Monster einfügen</translation>
    </message>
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
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Any of these map symbols, such as dfu</source>
        <translation>Eines dieser Kartensymbole, etwa dfu</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>With traits</source>
        <translation>Mit Merkmalen</translation>
    </message>
    <message>
        <source>Without traits</source>
        <translation>Ohne Merkmale</translation>
    </message>
    <message>
        <source>Yes to</source>
        <translation>Ja bei</translation>
    </message>
    <message>
        <source>No to</source>
        <translation>Nein bei</translation>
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
        <source>Victim level</source>
        <translation>Gegnerstufe</translation>
    </message>
    <message>
        <source>For the mean kills to the cap.</source>
        <translation>Für die mittlere Zahl der Siege bis zur Obergrenze.</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Erstes Spiel</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>Zweites Spiel</translation>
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
        <source>the same, unchanging</source>
        <translation>ebenso, unverwandelbar</translation>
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
        <source>It has no attack that steals intrinsics.</source>
        <translation>Es hat keinen Angriff, der Eigenschaften stiehlt.</translation>
    </message>
    <message>
        <source>Once cancelled, it steals nothing.</source>
        <translation>Einmal entzaubert, stiehlt es nichts mehr.</translation>
    </message>
    <message>
        <source>Tick only acquired, permanent intrinsics. A theft takes one of those n alike, and fails with chance (1 − n/74)^200.</source>
        <translation>Haken Sie nur erworbene, dauerhafte Eigenschaften an. Ein Diebstahl nimmt eine dieser n, jede mit gleicher Chance, und scheitert mit der Chance (1 − n/74)^200.</translation>
    </message>
    <message>
        <source>A d%1 picks a place in the list, and the first intrinsic from there on is lost. So one after a long gap is the likeliest to go.</source>
        <translation>Ein d%1 wählt eine Stelle in der Liste, und die erste Eigenschaft ab dort geht verloren. Am ehesten trifft es also eine nach einer langen Lücke.</translation>
    </message>
    <message>
        <source>Tick only those that are on a timer.</source>
        <translation>Haken Sie nur befristete an.</translation>
    </message>
    <message>
        <source>Of a resistance it takes the part from race or level, and 50 + d50 points more. A tick is 100 points, and the odds are of losing any.</source>
        <translation>Von einer Resistenz nimmt es den Anteil aus Volk oder Stufe und weitere 50 + d50 Punkte. Ein Haken steht für 100 Punkte; die Chancen gelten dafür, überhaupt etwas zu verlieren.</translation>
    </message>
    <message>
        <source>Those from race or level are not safe.</source>
        <translation>Die aus Volk oder Stufe sind nicht sicher.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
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
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>† Only its known gremlin rules; the rest is NetHack 3.4.3&apos;s. ‡ The same, from the wiki: its source was not checked.</source>
        <translation>† Nur die bekannten Gremlin-Regeln; der Rest stammt aus NetHack 3.4.3. ‡ Ebenso, laut Wiki: Der Quelltext wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>Nothing by day: it steals only from %1 to %2.</source>
        <translation>Tagsüber nichts: Es stiehlt nur von %1 bis %2 Uhr.</translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 tries a theft: %1 within %Ln hits.</source>
        <translation>
            <numerusform>1 von %2 Treffern ist ein Diebstahlversuch: %1 bei %Ln Treffer.</numerusform>
            <numerusform>1 von %2 Treffern ist ein Diebstahlversuch: %1 bei %Ln Treffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 cancels the monster: %1 within %Ln hits.</source>
        <translation>
            <numerusform>1 von %2 Treffern entzaubert das Monster: %1 bei %Ln Treffer.</numerusform>
            <numerusform>1 von %2 Treffern entzaubert das Monster: %1 bei %Ln Treffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 destroys the golem, which counts as a kill: %1 within %Ln hits.</source>
        <translation>
            <numerusform>1 von %2 Treffern zerstört den Golem, was als Sieg zählt: %1 bei %Ln Treffer.</numerusform>
            <numerusform>1 von %2 Treffern zerstört den Golem, was als Sieg zählt: %1 bei %Ln Treffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 returns the hero to their own form, and steals nothing: %1 within %Ln hits.</source>
        <translation>
            <numerusform>1 von %2 Treffern verwandelt den Helden zurück und stiehlt nichts: %1 bei %Ln Treffer.</numerusform>
            <numerusform>1 von %2 Treffern verwandelt den Helden zurück und stiehlt nichts: %1 bei %Ln Treffern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 kills the hero: %1 within %Ln hits.</source>
        <translation>
            <numerusform>1 von %2 Treffern tötet den Helden: %1 bei %Ln Treffer.</numerusform>
            <numerusform>1 von %2 Treffern tötet den Helden: %1 bei %Ln Treffern.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TheftView</name>
    <message numerus="yes">
        <source>Lost within %Ln hits</source>
        <translation>
            <numerusform>Verlust bei %Ln Treffer</numerusform>
            <numerusform>Verlust bei %Ln Treffern</numerusform>
        </translation>
    </message>
    <message>
        <source>chance of losing it</source>
        <translation>Verlustchance</translation>
    </message>
    <message>
        <source>Nothing can be stolen.</source>
        <translation>Nichts kann gestohlen werden.</translation>
    </message>
    <message>
        <source>Odds of each loss</source>
        <translation>Chance je Verlust</translation>
    </message>
    <message>
        <source>The victim has</source>
        <translation>Der Gegner hat</translation>
    </message>
</context>
<context>
    <name>ThresholdPlot</name>
    <message>
        <source>threshold to pass</source>
        <translation>zu überschreitende Schwelle</translation>
    </message>
    <message>
        <source>died growing up</source>
        <translation>beim Heranwachsen gestorben</translation>
    </message>
    <message>
        <source>cap: level %1, %2 HP</source>
        <translation>Obergrenze: Stufe %1, %2 TP</translation>
    </message>
    <message>
        <source>dies after level %1</source>
        <translation>stirbt nach Stufe %1</translation>
    </message>
    <message>
        <source>a loop: no cap</source>
        <translation>Schleife: keine Obergrenze</translation>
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
        <source>Threshold: %1</source>
        <translation>Schwelle: %1</translation>
    </message>
    <message>
        <source>HP thresholds</source>
        <translation>TP-Schwellen</translation>
    </message>
    <message>
        <source>later</source>
        <translation>später</translation>
    </message>
    <message>
        <source>this monster</source>
        <translation>dieses Monster</translation>
    </message>
</context>
<context>
    <name>UserActions</name>
    <message>
        <source>Switch game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>Startwert ändern</translation>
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
    <name>WikiCases</name>
    <message>
        <source>Open a case</source>
        <translation>Fall öffnen</translation>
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
        <source>Nothing in the five games draws gremlins to water.</source>
        <translation>In keinem der fünf Spiele zieht es Gremlins zum Wasser.</translation>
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
        <source>Highlighted: what changes on growing up.</source>
        <translation>Hervorgehoben: was sich beim Heranwachsen ändert.</translation>
    </message>
    <message>
        <source>What if, for %1</source>
        <translation>Was wäre, wenn: %1</translation>
    </message>
    <message>
        <source>Experience, term by term</source>
        <translation>Erfahrung im Einzelnen</translation>
    </message>
    <message>
        <source>Killing it at level %1 gives %2 experience</source>
        <translation>Ein Sieg über das Monster auf Stufe %1 gibt %2 Erfahrung</translation>
    </message>
</context>
<context>
    <name>grownups::ChainDiagram</name>
    <message>
        <source>Diagram of the chain</source>
        <translation>Diagramm der Kette</translation>
    </message>
    <message>
        <source>from ↓   to →</source>
        <translation>von ↓   nach →</translation>
    </message>
</context>
<context>
    <name>grownups::ChainView</name>
    <message>
        <source>Transition matrix</source>
        <translation>Übergangsmatrix</translation>
    </message>
    <message>
        <source>One kill moves the monster from a row&apos;s state to a column&apos;s, with these odds. Point at a state or a cell.</source>
        <translation>Ein Sieg bringt das Monster mit diesen Chancen vom Zustand einer Zeile in den einer Spalte. Zeigen Sie auf einen Zustand oder eine Zelle.</translation>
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
    <name>grownups::DiceControls</name>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>×10</source>
        <translation>×10</translation>
    </message>
    <message>
        <source>Ten times</source>
        <translation>Zehnmal</translation>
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
        <source>Gremlin event</source>
        <translation>Gremlin-Ereignis</translation>
    </message>
    <message>
        <source>Keep outcome</source>
        <translation>Ergebnis behalten</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <translation>Versuch %1: %2</translation>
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
        <source>Kind of event</source>
        <translation>Ereignisart</translation>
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
        <translation>Bis Obergrenze</translation>
    </message>
    <message>
        <source>To its limit</source>
        <translation>Bis Grenze</translation>
    </message>
</context>
<context>
    <name>grownups::FamilyTree</name>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>Teilungen</translation>
    </message>
    <message>
        <source>Gremlins</source>
        <translation>Gremlins</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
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
        <source>Number %1, a founder (%2): %3.</source>
        <translation>Nummer %1, ein Gründer (%2): %3.</translation>
    </message>
    <message>
        <source>It divided on turn %1.</source>
        <translation>Er hat sich in Zug %1 geteilt.</translation>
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
    <name>grownups::FieldForm</name>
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
    <name>grownups::FileActions</name>
    <message>
        <source>Open a Scenario</source>
        <translation>Szenario öffnen</translation>
    </message>
    <message>
        <source>Scenarios (*.grownups);;All files (*)</source>
        <translation>Szenarien (*.grownups);;Alle Dateien (*)</translation>
    </message>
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
        <source>Paste a stethoscope&apos;s &quot;Status of…&quot; line, or a code that begins with &quot;grownups:&quot;.</source>
        <translation>Fügen Sie die Zeile „Status of…“ eines Stethoskops ein oder einen Code, der mit „grownups:“ beginnt.</translation>
    </message>
</context>
<context>
    <name>grownups::ForecastPage</name>
    <message>
        <source>Views of the forecast</source>
        <translation>Ansichten der Prognose</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n species (point here to list them).</source>
        <translation>
            <numerusform>%n Art (zum Anzeigen hierher zeigen).</numerusform>
            <numerusform>%n Arten (zum Auflisten hierher zeigen).</numerusform>
        </translation>
    </message>
    <message>
        <source>The list needs a victim with a weight above 0.</source>
        <translation>Die Liste braucht einen Gegner mit einem Gewicht über 0.</translation>
    </message>
    <message>
        <source>Nothing turns up on this floor.</source>
        <translation>Auf dieser Ebene taucht nichts auf.</translation>
    </message>
    <message>
        <source>Mean level %1.</source>
        <translation>Mittlere Stufe %1.</translation>
    </message>
    <message>
        <source>Hollow: too strong for now.</source>
        <translation>Hohl: vorerst zu stark.</translation>
    </message>
</context>
<context>
    <name>grownups::GraphPanel</name>
    <message>
        <source>Colour of the cards</source>
        <translation>Farbe der Karten</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+wheel)</source>
        <translation>Verkleinern (Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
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
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit all families</source>
        <translation>Alle Familien einpassen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>grownups::GraphView</name>
    <message>
        <source>Growth graph</source>
        <translation>Wachstumsgraph</translation>
    </message>
</context>
<context>
    <name>grownups::GremlinsPage</name>
    <message>
        <source>Views of the lab</source>
        <translation>Ansichten des Labors</translation>
    </message>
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
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Gremlins in each game</source>
        <translation>Gremlins in jedem Spiel</translation>
    </message>
</context>
<context>
    <name>grownups::GrowthPage</name>
    <message>
        <source>Pin…</source>
        <translation>Anheften…</translation>
    </message>
    <message>
        <source>Keep another species on this chart</source>
        <translation>Eine weitere Art in diesem Diagramm behalten</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
</context>
<context>
    <name>grownups::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same luck.</source>
        <translation>Derselbe Startwert ergibt dieselben Würfe.</translation>
    </message>
    <message>
        <source>Replay the history with new luck. Chosen rolls stay.</source>
        <translation>Den Verlauf mit neuen Würfen wiederholen. Gewählte Würfe bleiben.</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Remove This Event</source>
        <translation>Dieses Ereignis entfernen</translation>
    </message>
</context>
<context>
    <name>grownups::ImportDialog</name>
    <message>
        <source>Import Species</source>
        <translation>Arten importieren</translation>
    </message>
</context>
<context>
    <name>grownups::Inspector</name>
    <message>
        <source>Your monsters</source>
        <translation>Ihre Monster</translation>
    </message>
    <message>
        <source>Your monsters. Its first event or edit adds a monster here.</source>
        <translation>Ihre Monster. Ein Monster erscheint hier nach seinem ersten Ereignis oder der ersten Änderung.</translation>
    </message>
    <message>
        <source>Roll a newborn</source>
        <translation>Neugeborenes würfeln</translation>
    </message>
    <message>
        <source>Remove this monster</source>
        <translation>Dieses Monster entfernen</translation>
    </message>
    <message>
        <source>This monster</source>
        <translation>Dieses Monster</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Form to edit</source>
        <translation>Form bearbeiten</translation>
    </message>
    <message>
        <source>Which form of this family to edit</source>
        <translation>Welche Form dieser Familie bearbeitet wird</translation>
    </message>
    <message>
        <source>More for this species</source>
        <translation>Mehr zu dieser Art</translation>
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
    <message>
        <source>The Forecast page sets the target and the victims.</source>
        <translation>Ziel und Gegner legen Sie auf der Seite Prognose fest.</translation>
    </message>
    <message>
        <source>This monster, after event %1</source>
        <translation>Dieses Monster, nach Ereignis %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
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
        <source>&amp;Open a Lesson to Edit</source>
        <translation>Lektion zum &amp;Bearbeiten öffnen</translation>
    </message>
    <message>
        <source>&amp;Add This View as a Slide</source>
        <translation>Diese &amp;Ansicht als Folie hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Edit the Slides…</source>
        <translation>&amp;Folien bearbeiten…</translation>
    </message>
    <message>
        <source>Save a Handout with A&amp;nswers…</source>
        <translation>Handout mit A&amp;ntworten speichern…</translation>
    </message>
    <message>
        <source>Save a &amp;Handout…</source>
        <translation>&amp;Handout speichern…</translation>
    </message>
    <message>
        <source>Save a Handout</source>
        <translation>Handout speichern</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Handout</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Handout with answers</source>
        <translation>Arbeitsblatt mit Lösungen</translation>
    </message>
</context>
<context>
    <name>grownups::LessonEditor</name>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Add the window’s view</source>
        <translation>Fensteransicht hinzufügen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>Ab hier präsentieren</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildtext</translation>
    </message>
    <message>
        <source>Question (hides the view until revealed)</source>
        <translation>Frage (verbirgt die Ansicht bis zum Aufdecken)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Teacher’s notes</source>
        <translation>Lehrnotizen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Show its state in the window</source>
        <translation>Zustand im Fenster zeigen</translation>
    </message>
    <message>
        <source>Take the window’s state</source>
        <translation>Fensterzustand übernehmen</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>Folie verschieben</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>Folie löschen</translation>
    </message>
    <message>
        <source>Update slide</source>
        <translation>Folie aktualisieren</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>Folie zeigen</translation>
    </message>
    <message>
        <source>Add slide</source>
        <translation>Folie hinzufügen</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>Folie bearbeiten</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Insert a figure that follows the sliders</source>
        <translation>Wert einfügen, der den Reglern folgt</translation>
    </message>
    <message>
        <source>Reads now: %1</source>
        <translation>Lautet jetzt: %1</translation>
    </message>
    <message>
        <source>No figure is called %1.</source>
        <translation>Kein Wert heißt %1.</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 slides.</source>
        <translation>Eine Lektion fasst höchstens %1 Folien.</translation>
    </message>
    <message>
        <source>That was not added: it would make %1 characters, and a box holds at most %2.</source>
        <translation>Das wurde nicht eingefügt: Es wären %1 Zeichen, und ein Feld fasst höchstens %2.</translation>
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
        <source>&amp;Pictures</source>
        <translation>&amp;Bilder</translation>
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
        <source>&amp;Paste a Status Line or Code</source>
        <translation>Statuszeile oder Code &amp;einfügen</translation>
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
        <source>&amp;Reroll the Luck</source>
        <translation>Neu &amp;würfeln</translation>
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
        <source>Teaching? The Lessons menu has six that are ready to present.</source>
        <translation>Sie unterrichten? Im Menü Lektionen stehen sechs zum Präsentieren bereit.</translation>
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
        <source>Side &amp;Panels</source>
        <translation>Seiten&amp;leisten</translation>
    </message>
    <message>
        <source>This will not be remembered: %1 could not be written.</source>
        <translation>Das wird nicht gespeichert: %1 konnte nicht geschrieben werden.</translation>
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
    <name>grownups::MixStrip</name>
    <message>
        <source>Levels of the victims</source>
        <translation>Stufen der Gegner</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Stufe %1: %2</translation>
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
</context>
<context>
    <name>grownups::PlansView</name>
    <message>
        <source>Pin to compare</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Keeps this monster, game and plan, up to four of them. Then change any of the three.</source>
        <translation>Merkt sich Monster, Spiel und Plan, bis zu viermal. Ändern Sie dann eines der drei.</translation>
    </message>
    <message>
        <source>Pin plan</source>
        <translation>Plan anheften</translation>
    </message>
    <message>
        <source>What the lines count</source>
        <translation>Was die Linien zählen</translation>
    </message>
    <message>
        <source>Plan for this monster</source>
        <translation>Plan für dieses Monster</translation>
    </message>
    <message>
        <source>Unpin plan</source>
        <translation>Plan lösen</translation>
    </message>
</context>
<context>
    <name>grownups::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>Präsentation</translation>
    </message>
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
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
</context>
<context>
    <name>grownups::ReportView</name>
    <message>
        <source>Search the table</source>
        <translation>Tabelle durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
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
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rows.</source>
        <translation>
            <numerusform>%1 von %n Zeile.</numerusform>
            <numerusform>%1 von %n Zeilen.</numerusform>
        </translation>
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
        <source>Chance %1: it dies, as %2 is genocided.</source>
        <translation>Chance %1: Es stirbt, da %2 ausgerottet ist.</translation>
    </message>
    <message>
        <source>Chance %1: %2 of level %3, with %4 max HP.</source>
        <translation>Chance %1: %2 auf Stufe %3, mit %4 max. TP.</translation>
    </message>
</context>
<context>
    <name>grownups::SizeScale</name>
    <message>
        <source>The six sizes</source>
        <translation>Die sechs Größen</translation>
    </message>
    <message numerus="yes">
        <source>%1, size %2: %n species</source>
        <translation>
            <numerusform>%1, Größe %2: %n Art</numerusform>
            <numerusform>%1, Größe %2: %n Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>2 medium</comment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n species</source>
        <translation>
            <numerusform>%n Art</numerusform>
            <numerusform>%n Arten</numerusform>
        </translation>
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
    <name>grownups::SpeciesTables</name>
    <message>
        <source>Clear the filter</source>
        <translation>Den Filter leeren</translation>
    </message>
    <message>
        <source>Clear filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter (%1)</source>
        <translation>Filter (%1)</translation>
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
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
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
    <name>grownups::TransitionModel</name>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>L%1 · %2 HP</source>
        <translation>S%1 · %2 TP</translation>
    </message>
    <message>
        <source>The chain goes on from here.</source>
        <translation>Die Kette geht von hier aus weiter.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 nach %2: %3</translation>
    </message>
    <message>
        <source>L%1
%2</source>
        <translation>S%1
%2</translation>
    </message>
</context>
<context>
    <name>grownups::VerdictTable</name>
    <message>
        <source>Verdicts</source>
        <translation>Ergebnisse</translation>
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
<context>
    <name>grownups::Workspace</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
</TS>
