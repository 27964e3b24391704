<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>AfterKillsPlots</name>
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
    <name>CapsPlot</name>
    <message numerus="yes">
        <source>%Ln more are not shown</source>
        <translation>
            <numerusform>%Ln more is not shown</numerusform>
            <numerusform>%Ln more are not shown</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more games</source>
        <translation>
            <numerusform>and %n more game</numerusform>
            <numerusform>and %n more games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChanceExhibits</name>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln roll</numerusform>
            <numerusform>%Ln rolls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckTable</name>
    <message numerus="yes">
        <source>%n warnings from your edits.</source>
        <translation>
            <numerusform>%n warning from your edits.</numerusform>
            <numerusform>%n warnings from your edits.</numerusform>
        </translation>
    </message>
</context>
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
    <name>ColonyPlots</name>
    <message numerus="yes">
        <source>90% of %Ln simulated colonies</source>
        <translation>
            <numerusform>90% of %Ln simulated colony</numerusform>
            <numerusform>90% of %Ln simulated colonies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ColonyText</name>
    <message numerus="yes">
        <source>%Ln divided</source>
        <translation>
            <numerusform>%Ln divided</numerusform>
            <numerusform>%Ln divided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln killed prey</source>
        <translation>
            <numerusform>%Ln killed prey</numerusform>
            <numerusform>%Ln killed prey</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gained a level</source>
        <translation>
            <numerusform>%Ln gained a level</numerusform>
            <numerusform>%Ln gained a level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hurt by the light</source>
        <translation>
            <numerusform>%Ln hurt by the light</numerusform>
            <numerusform>%Ln hurt by the light</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln died</source>
        <translation>
            <numerusform>%Ln died</numerusform>
            <numerusform>%Ln died</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fountains dried up</source>
        <translation>
            <numerusform>%Ln fountain dried up</numerusform>
            <numerusform>%Ln fountains dried up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing them all gives %1 experience, and up to %Ln corpses.</source>
        <translation>
            <numerusform>Killing them all gives %1 experience, and up to %Ln corpse.</numerusform>
            <numerusform>Killing them all gives %1 experience, and up to %Ln corpses.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventWords</name>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n kill</numerusform>
            <numerusform>%n kills</numerusform>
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
        <source>%n wraith corpses</source>
        <translation>
            <numerusform>%n wraith corpse</numerusform>
            <numerusform>%n wraith corpses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of royal jelly</source>
        <translation>
            <numerusform>%n lump of royal jelly</numerusform>
            <numerusform>%n lumps of royal jelly</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastTables</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForecastText</name>
    <message numerus="yes">
        <source>From level %1, as %2: about %n kills</source>
        <translation>
            <numerusform>From level %1, as %2: about %n kill</numerusform>
            <numerusform>From level %1, as %2: about %n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From level %1. Kills stop at %2, so it needs %n wraith corpses after that</source>
        <translation>
            <numerusform>From level %1. Kills stop at %2, so it needs %n wraith corpse after that</numerusform>
            <numerusform>From level %1. Kills stop at %2, so it needs %n wraith corpses after that</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after exactly %n more kills</source>
        <translation>
            <numerusform>%1 after exactly %n more kill</numerusform>
            <numerusform>%1 after exactly %n more kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after about %n more kills</source>
        <translation>
            <numerusform>%1 after about %n more kill</numerusform>
            <numerusform>%1 after about %n more kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It dies after exactly %n more kills</source>
        <translation>
            <numerusform>It dies after exactly %n more kill</numerusform>
            <numerusform>It dies after exactly %n more kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It dies after about %n more kills</source>
        <translation>
            <numerusform>It dies after about %n more kill</numerusform>
            <numerusform>It dies after about %n more kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with a chance of %2, after about %n more kills</source>
        <translation>
            <numerusform>%1 with a chance of %2, after about %n more kill</numerusform>
            <numerusform>%1 with a chance of %2, after about %n more kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 already (%2), or after about %n more kills</source>
        <translation>
            <numerusform>%1 already (%2), or after about %n more kill</numerusform>
            <numerusform>%1 already (%2), or after about %n more kills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KillsPlots</name>
    <message numerus="yes">
        <source>%n kills</source>
        <translation>
            <numerusform>%n kill</numerusform>
            <numerusform>%n kills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Simulated runs: %Ln</source>
        <translation>
            <numerusform>Simulated runs: %Ln</numerusform>
            <numerusform>Simulated runs: %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln families</source>
        <translation>
            <numerusform>%Ln family</numerusform>
            <numerusform>%Ln families</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message numerus="yes">
        <source>%Ln more forms are not drawn.</source>
        <translation>
            <numerusform>%Ln more form is not drawn.</numerusform>
            <numerusform>%Ln more forms are not drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MonsterTable</name>
    <message numerus="yes">
        <source>The %n entries from here on are in another table, and are left out.</source>
        <translation>
            <numerusform>The %n entry here is in another table, and is left out.</numerusform>
            <numerusform>The %n entries from here on are in another table, and are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverTimePlots</name>
    <message numerus="yes">
        <source>After %n kills</source>
        <translation>
            <numerusform>After %n kill</numerusform>
            <numerusform>After %n kills</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PetText</name>
    <message numerus="yes">
        <source>The entries so far are not enough for this, so %n kills out of sight were added.</source>
        <translation>
            <numerusform>The entries so far are not enough for this, so %n kill out of sight was added.</numerusform>
            <numerusform>The entries so far are not enough for this, so %n kills out of sight were added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PolymorphText</name>
    <message numerus="yes">
        <source>Within %n tries it gets one of them with chance %1.</source>
        <translation>
            <numerusform>In %n try it gets one of them with chance %1.</numerusform>
            <numerusform>Within %n tries it gets one of them with chance %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among %n clones, at least one gets one with chance %1.</source>
        <translation>
            <numerusform>With %n clone, it gets one with chance %1.</numerusform>
            <numerusform>Among %n clones, at least one gets one with chance %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunningMeanPlot</name>
    <message numerus="yes">
        <source>The average after %Ln runs</source>
        <translation>
            <numerusform>The average after %Ln run</numerusform>
            <numerusform>The average after %Ln runs</numerusform>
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
    <name>SourceActions</name>
    <message numerus="yes">
        <source>Copied %n changes to make in the source.</source>
        <translation>
            <numerusform>Copied %n change to make in the source.</numerusform>
            <numerusform>Copied %n changes to make in the source.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TallyPainter</name>
    <message numerus="yes">
        <source>From %1 HP, %Ln tries</source>
        <translation>
            <numerusform>From %1 HP, %Ln try</numerusform>
            <numerusform>From %1 HP, %Ln tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TheftText</name>
    <message numerus="yes">
        <source>In %Ln hits</source>
        <translation>
            <numerusform>In %Ln hit</numerusform>
            <numerusform>In %Ln hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 tries to steal a power. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 hit in %2 tries to steal a power. The chance of that in %Ln hit is %1.</numerusform>
            <numerusform>1 hit in %2 tries to steal a power. The chance of that within %Ln hits is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 cancels the monster&apos;s magic. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 hit in %2 cancels the monster&apos;s magic. The chance of that in %Ln hit is %1.</numerusform>
            <numerusform>1 hit in %2 cancels the monster&apos;s magic. The chance of that within %Ln hits is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 destroys the golem, which counts as a kill. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 hit in %2 destroys the golem, which counts as a kill. The chance of that in %Ln hit is %1.</numerusform>
            <numerusform>1 hit in %2 destroys the golem, which counts as a kill. The chance of that within %Ln hits is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that in %Ln hit is %1.</numerusform>
            <numerusform>1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that within %Ln hits is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 hit in %2 kills the hero. The chance of that within %Ln hits is %1.</source>
        <translation>
            <numerusform>1 hit in %2 kills the hero. The chance of that in %Ln hit is %1.</numerusform>
            <numerusform>1 hit in %2 kills the hero. The chance of that within %Ln hits is %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TheftView</name>
    <message numerus="yes">
        <source>The chance of losing each power within %Ln hits</source>
        <translation>
            <numerusform>The chance of losing each power in %Ln hit</numerusform>
            <numerusform>The chance of losing each power within %Ln hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VariantSource</name>
    <message numerus="yes">
        <source>The table states no difficulty. For %n new species the base level stands in for it, so where they turn up is approximate.</source>
        <translation>
            <numerusform>The table states no difficulty. For %n new species the base level stands in for it, so where it turns up is approximate.</numerusform>
            <numerusform>The table states no difficulty. For %n new species the base level stands in for it, so where they turn up is approximate.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhatIfText</name>
    <message numerus="yes">
        <source>%n answers on the Body page change.</source>
        <translation>
            <numerusform>%n answer on the Body page changes.</numerusform>
            <numerusform>%n answers on the Body page change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The caps of %Ln species move.</source>
        <translation>
            <numerusform>The cap of %Ln species moves.</numerusform>
            <numerusform>The caps of %Ln species move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln species have other HP at their caps.</source>
        <translation>
            <numerusform>%Ln species has other HP at its cap.</numerusform>
            <numerusform>%Ln species have other HP at their caps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::ColonyStage</name>
    <message numerus="yes">
        <source>Turn %1: %Ln alive</source>
        <translation>
            <numerusform>Turn %1: %Ln alive</numerusform>
            <numerusform>Turn %1: %Ln alive</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::LiveSlide</name>
    <message numerus="yes">
        <source>There is room for only %Ln rolls.</source>
        <translation>
            <numerusform>There is room for only %Ln roll.</numerusform>
            <numerusform>There is room for only %Ln rolls.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::MixStrip</name>
    <message numerus="yes">
        <source>%n species: %1</source>
        <translation>
            <numerusform>%n species: %1</numerusform>
            <numerusform>%n species: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::NewsDialog</name>
    <message numerus="yes">
        <source>Leave out the %n messages that were pasted before</source>
        <translation>
            <numerusform>Leave out the %n message that was pasted before</numerusform>
            <numerusform>Leave out the %n messages that were pasted before</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::PageBanner</name>
    <message numerus="yes">
        <source>and %Ln more changes</source>
        <translation>
            <numerusform>and %Ln more change</numerusform>
            <numerusform>and %Ln more changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::PapersDialog</name>
    <message numerus="yes">
        <source>%Ln pages</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The preview has only the first %Ln sheets.</source>
        <translation>
            <numerusform>The preview has only %Ln sheet, the first.</numerusform>
            <numerusform>The preview has only the first %Ln sheets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These questions allow only %Ln different sheets. A question varies if it offers a slider and names that slider&apos;s figure.</source>
        <translation>
            <numerusform>These questions allow only %Ln version of the sheet. A question varies if it offers a slider and names that slider&apos;s figure.</numerusform>
            <numerusform>These questions allow only %Ln different sheets. A question varies if it offers a slider and names that slider&apos;s figure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sheet takes %Ln pages.</source>
        <translation>
            <numerusform>A sheet takes %Ln page.</numerusform>
            <numerusform>A sheet takes %Ln pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::RealDiceDialog</name>
    <message numerus="yes">
        <source>%Ln rolls</source>
        <translation>
            <numerusform>%Ln roll</numerusform>
            <numerusform>%Ln rolls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::ReportView</name>
    <message numerus="yes">
        <source>%1 of %n rows.</source>
        <translation>
            <numerusform>%1 of %n row.</numerusform>
            <numerusform>%1 of %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::RosterModel</name>
    <message numerus="yes">
        <source>An example (you have %n)</source>
        <translation>
            <numerusform>An example (you have %n)</numerusform>
            <numerusform>An example (you have %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SightingButtons</name>
    <message numerus="yes">
        <source>%Ln so far</source>
        <translation>
            <numerusform>%Ln so far</numerusform>
            <numerusform>%Ln so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SimulationControls</name>
    <message numerus="yes">
        <source>Cancelled after %Ln runs.</source>
        <translation>
            <numerusform>Cancelled after %Ln run.</numerusform>
            <numerusform>Cancelled after %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run number %1 took %n kills.</source>
        <translation>
            <numerusform>Run number %1 took %n kill.</numerusform>
            <numerusform>Run number %1 took %n kills.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SizeScale</name>
    <message numerus="yes">
        <source>%n species</source>
        <translation>
            <numerusform>%n species</numerusform>
            <numerusform>%n species</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>grownups::SlideControls</name>
    <message numerus="yes">
        <source>Roll %Ln times</source>
        <translation>
            <numerusform>Roll %Ln time</numerusform>
            <numerusform>Roll %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Simulate %Ln runs</source>
        <translation>
            <numerusform>Simulate %Ln run</numerusform>
            <numerusform>Simulate %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Go on %Ln turns</source>
        <translation>
            <numerusform>Go on %Ln turn</numerusform>
            <numerusform>Go on %Ln turns</numerusform>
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
</TS>
