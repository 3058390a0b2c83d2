<!-- The rules for design and naming are left out: the binding mirrors C's structs and names on purpose. -->
<gendarme>
  <ruleset name="default">
    <rules include="*" from="Gendarme.Rules.Concurrency.dll"/>
    <rules include="*" from="Gendarme.Rules.Portability.dll"/>
    <rules include="*" from="Gendarme.Rules.Performance.dll" exclude="AvoidLargeStructureRule"/>
    <!-- One does not see that a handle is handed on, and the other wants C's limits read at run time. -->
    <rules include="*" from="Gendarme.Rules.Correctness.dll" exclude="EnsureLocalDisposalRule"/>
    <rules include="*" from="Gendarme.Rules.BadPractice.dll" exclude="AvoidVisibleConstantFieldRule"/>
    <!-- NativeHandle throws for a World, and an UndineException makes no sense without a status. -->
    <rules include="*" from="Gendarme.Rules.Exceptions.dll"
           exclude="UseObjectDisposedExceptionRule | MissingExceptionConstructorsRule"/>
  </ruleset>
</gendarme>
