import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import javax.tools.ToolProvider;

/** Reads javac's arguments, tab-separated, a line at a time. Answers with a line: empty, or its output, tab-separated. */
public class CompileServer {
  public static void main(String[] args) throws IOException {
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      var output = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, output, output, line.split("\t"));
      System.out.println(status == 0 ? "" : (output + "javac failed").replaceAll("\\R", "\t"));
    }
  }
}
