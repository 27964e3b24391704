<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Cli</name>
    <message numerus="yes">
        <source>After %n kills:</source>
        <translation>
            <numerusform>After %n kill:</numerusform>
            <numerusform>After %n kills:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoursePlots</name>
    <message numerus="yes">
        <source>After %n kills</source>
        <translation>
            <numerusform>After %n kill</numerusform>
            <numerusform>After %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level after %n kills</source>
        <translation>
            <numerusform>Level after %n kill</numerusform>
            <numerusform>Level after %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Form after %n kills</source>
        <translation>
            <numerusform>Form after %n kill</numerusform>
            <numerusform>Form after %n kills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastText</name>
    <message numerus="yes">
        <source>%1 after exactly %n kills</source>
        <translation>
            <numerusform>%1 after exactly %n kill</numerusform>
            <numerusform>%1 after exactly %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after about %n kills; 9 times in 10 within %2</source>
        <translation>
            <numerusform>%1 after about %n kill; 9 times in 10 within %2</numerusform>
            <numerusform>%1 after about %n kills; 9 times in 10 within %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n kill</numerusform>
            <numerusform>%n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wraith corpses</source>
        <translation>
            <numerusform>%n wraith corpse</numerusform>
            <numerusform>%n wraith corpses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n potions</source>
        <translation>
            <numerusform>%n potion</numerusform>
            <numerusform>%n potions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of royal jelly</source>
        <translation>
            <numerusform>%n lump of royal jelly</numerusform>
            <numerusform>%n lumps of royal jelly</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From level %1, as %2: about %n kills</source>
        <translation>
            <numerusform>From level %1, as %2: about %n kill</numerusform>
            <numerusform>From level %1, as %2: about %n kills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RosterBox</name>
    <message numerus="yes">
        <source>Preview (%n of your own)</source>
        <translation>
            <numerusform>Preview (%n of your own)</numerusform>
            <numerusform>Preview (%n of your own)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WaitPlots</name>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n kill</numerusform>
            <numerusform>%n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %Ln runs</source>
        <translation>
            <numerusform>After %Ln run</numerusform>
            <numerusform>After %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SpeciesBrowser</name>
    <message numerus="yes">
        <source>Search %n species</source>
        <translation>
            <numerusform>Search %n species</numerusform>
            <numerusform>Search %n species</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::WatchView</name>
    <message numerus="yes">
        <source>Cancelled after %Ln runs.</source>
        <translation>
            <numerusform>Cancelled after %Ln run.</numerusform>
            <numerusform>Cancelled after %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 took %n kills.</source>
        <translation>
            <numerusform>Run %1 took %n kill.</numerusform>
            <numerusform>Run %1 took %n kills.</numerusform>
        </translation>
    </message>
</context>
</TS>
