import java.lang.module.ModuleDescriptor;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;

/** Prints one fact a line about the JDK's public classes: `class PACKAGE NAME`, `static CLASS NAME` or `member - NAME`. */
public class Names {
    static final String COVERED = "java\\.(lang|util|io|math|nio|text|time|net|security)(\\..*)?|java\\.awt(\\.(geom|event|image))?";

    public static void main(String[] args) throws Exception {
        FileSystem image = FileSystems.getFileSystem(URI.create("jrt:/"));
        for (Module module : ModuleLayer.boot().modules()) {
            for (ModuleDescriptor.Exports exported : module.getDescriptor().exports()) {
                String name = exported.source();
                if (exported.isQualified() || !name.matches(COVERED)) continue;
                Path folder = image.getPath("/modules", module.getName(), name.replace('.', '/'));
                for (Path file : Files.newDirectoryStream(folder, "*.class")) {
                    String simple = file.getFileName().toString().replace(".class", "");
                    describe(Class.forName(module, name + "." + simple));
                }
            }
        }
    }

    static boolean visible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    static void describe(Class<?> type) {
        if (type == null || !visible(type.getModifiers())) return;
        Class<?> outer = type.getEnclosingClass();
        if (outer == null) System.out.println("class " + type.getPackageName() + " " + type.getSimpleName());
        else System.out.println("member - " + type.getSimpleName());
        for (Class<?> nested : type.getClasses()) System.out.println("static " + type.getName() + " " + nested.getSimpleName());
        List<Member> members = new ArrayList<>();
        for (Member[] some : List.of(type.getMethods(), type.getFields(), type.getDeclaredMethods(), type.getDeclaredFields())) {
            members.addAll(Arrays.asList(some));
        }
        for (Member member : members) {
            if (!visible(member.getModifiers()) || member.isSynthetic()) continue;
            System.out.println("member - " + member.getName());
            if (Modifier.isStatic(member.getModifiers())) System.out.println("static " + type.getName() + " " + member.getName());
        }
    }
}
