package dev.grundy;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The table of packages in docs/architecture.md is the rule: each may use only those above it. */
class LayeringTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.grundy");

    /** A class is in the last row that holds its package. {@code method.*} holds the folders below {@code method}. */
    @Test
    void eachPackageUsesOnlyThoseAboveIt() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("docs/architecture.md")).stream()
                .filter(line -> line.matches("\\| `[a-z.*]+` \\|.*"))
                .map(line -> "dev.grundy." + line.substring(3, line.indexOf('`', 3)))
                .toList();
        Map<String, Integer> known = new HashMap<>();
        ToIntFunction<JavaClass> row = type -> known.computeIfAbsent(type.getPackageName(), name -> row(name, rows));
        List<String> upwards = new ArrayList<>();
        for (JavaClass user : CLASSES) {
            assertTrue(row.applyAsInt(user) >= 0, user + " is in no row");
            user.getDirectDependenciesFromSelf().stream()
                    .filter(use -> row.applyAsInt(use.getTargetClass()) > row.applyAsInt(user))
                    .forEach(use -> upwards.add(use.getDescription()));
        }
        assertEquals(List.of(), upwards);
    }

    private static int row(String name, List<String> rows) {
        return IntStream.range(0, rows.size())
                .filter(i -> PackageMatcher.of(rows.get(i) + "..").matches(name))
                .max()
                .orElse(-1);
    }

    @Test
    void noFormatsUseEachOther() {
        slices().matching("dev.grundy.render.(*)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theLogicOfProofsStandsAlone() {
        noClasses()
                .that()
                .resideInAPackage("dev.grundy.method.proof.logic")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.grundy.method.proof", "dev.grundy.method.proof.guess", "dev.grundy.method.proof.prose")
                .check(CLASSES);
    }

    /** So a method is deleted with its folder and its line. Other methods may build on the tables of heaps. */
    @Test
    void onlyThePlannerKnowsTheMethods() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.grundy.method.*..")
                .and()
                .doNotHaveSimpleName("Planner")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.grundy.method.*..")
                .check(CLASSES);
        slices().matching("dev.grundy.method.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAPackage("dev.grundy.method.heap"))
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "org.antlr, [lang.parse|data]",
        "de.siegmar, data",
        "org.graphper, data",
        "com.fasterxml, [render.json|lsp]",
        "org.jline, cli.repl",
        "org.objectweb, jvm.bytecode",
        "com.microsoft.z3, jvm.z3",
        "org.eclipse, jvm.elk",
        "java.awt, jvm.awt",
        "javax.imageio, jvm.awt"
    })
    void aLibraryStaysInOnePackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.grundy." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    /** {@code ThreadLocal} starts no thread, and lets two sessions of one program each have a budget. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "java\\.lang\\.(Thread|ThreadGroup|Runtime|Process.*|LinkageError|NoClassDefFoundError|UnsatisfiedLinkError)",
                "java\\.util\\.(concurrent\\..*|Timer)",
                "java\\.nio\\.(file|channels)\\..*",
                "java\\.io\\.(File.*|RandomAccessFile|Console)",
                "java\\.net\\..*"
            })
    void theCoreReachesThreadsAndFilesOnlyThroughItsPlatform(String classes) {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.grundy.jvm..", "dev.grundy.cli..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(classes)
                .check(CLASSES);
    }

    /** A program that runs scripts keeps its heap and its properties to itself. */
    @Test
    void onlyTheCommandTakesTheMachineForItsOwn() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.grundy.cli..")
                .and()
                .doNotHaveSimpleName("OwnMachine")
                .should()
                .callMethodWhere(target(nameMatching("gc|freeMemory|setProperty|getProperties"))
                        .and(target(owner(resideInAPackage("java.lang")))))
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("OwnMachine")
                .check(CLASSES);
    }

    @Test
    void theEngineKnowsNothingOfTheLanguage() {
        noClasses()
                .that()
                .resideInAPackage("dev.grundy.engine")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.grundy.source")
                .check(CLASSES);
    }
}
