#include "unit.h"

#include "engine/base/random.h"
#include "engine/mesh/mesh.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CORNERS "\"vertices\": [[0,0,0], [1,0,0], [0,1,0]]"
#define FACE "\"faces\": [[0,1,2]]"

static Mesh parsed(const char *text) {
    Mesh mesh = {0};
    Error error = {0};
    if (!mesh_parse(&mesh, text, "m.json", &error)) fail_msg("%s", error.text);
    return mesh;
}

static void assert_refused(const char *text, const char *message) {
    Mesh mesh = parsed("{" CORNERS "," FACE "}");
    Error error = {0};
    assert_false(mesh_parse(&mesh, text, "m.json", &error));
    if (strncmp(error.text, "m.json:", 7) != 0 || !strstr(error.text, message))
        fail_msg("expected \"%s\" in \"%s\"", message, error.text);
    assert_int_equal(mesh.triangle_count, 1); // the last good one stays
    assert_float_equal(mesh.vertices[1].x, 1, 0);
    mesh_free(&mesh);
}

// The caller frees the text.
static char *repeated(const char *head, const char *item, int count, const char *tail) {
    char *text = malloc(strlen(head) + strlen(item) * (size_t)count + strlen(tail) + 1);
    char *end = text + sprintf(text, "%s", head);
    for (int i = 0; i < count; i++)
        end += sprintf(end, "%s", item);
    sprintf(end, "%s", tail);
    return text;
}

// Seen from above; negative for a triangle that is the wrong way round.
static float area(const Mesh *mesh, int index) {
    const int *corners = mesh->triangles[index].corners;
    vec3s a = mesh->vertices[corners[0]];
    vec3s ab = glms_vec3_sub(mesh->vertices[corners[1]], a);
    return glms_vec3_cross(ab, glms_vec3_sub(mesh->vertices[corners[2]], a)).z / 2;
}

// If none is inside out and their areas add up, the triangles tile the face exactly.
static void assert_tiles(const Mesh *mesh, float expected) {
    float sum = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        assert_true(area(mesh, i) >= -1e-5f);
        sum += area(mesh, i);
    }
    assert_float_equal(sum, expected, 1e-3);
}

TEST(layout_and_extra_keys_change_nothing) {
    const char *texts[] = {
        "{" CORNERS "," FACE "}",
        "\r\n{\r\n\t" FACE " ,\r\n\t" CORNERS "\r\n}\r\n",
        "\xef\xbb\xbf{" CORNERS "," FACE "}",
        "{\"name\": \"[[{\\\"\", \"more\": {\"faces\": 1}, " CORNERS "," FACE "}",
        "{\"Vertices\": [[0,0,0], [1.0,0,-0.0], [0,1e0,0]], \"FACES\": [[0,1.0,2]]}",
        "{" CORNERS "," FACE ", \"normals\": null}",
        "{" CORNERS "," FACE ", \"normals\": []}",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        Mesh mesh = parsed(texts[i]);
        assert_tiles(&mesh, 0.5f);
        assert_true(glms_vec3_eqv(mesh.normals[0], (vec3s){{0, 0, 1}}));
        assert_true(glms_vec3_eqv(mesh.max, (vec3s){{1, 1, 0}}));
        mesh_free(&mesh);
    }
}

TEST(normals_are_theta_and_phi) {
    Mesh mesh = parsed("{" CORNERS "," FACE ", \"normals\": [[1.5708, 0.5236]]}");
    assert_true(glms_vec3_distance(mesh.normals[0], (vec3s){{0, 0.5f, 0.866f}}) < 1e-3);
    mesh_free(&mesh);
}

TEST(each_fault_is_named) {
    const char *cases[][2] = {
        {" \n", "empty"},
        {"[1, 2]", "JSON object"},
        {"{" FACE "}", "\"vertices\" is missing"},
        {"{" CORNERS "}", "\"faces\" is missing"},
        {"{" CORNERS ", \"faces\": []}", "\"faces\" is empty"},
        {"{" CORNERS ", \"faces\": 7}", "\"faces\" must be a list"},
        {"{" CORNERS "," FACE "," FACE "}", "\"faces\" is given twice"},
        {"{" CORNERS ", \"faces\": [[0,1,2], [0,1,3]]}", "face 1 has the index 3"},
        {"{" CORNERS ", \"faces\": [[0,1,-1]]}", "index -1"},
        {"{" CORNERS ", \"faces\": [[0,1,1e999]]}", "index inf"},
        {"{" CORNERS ", \"faces\": [[0,1,1.5]]}", "not a whole number"},
        {"{" CORNERS ", \"faces\": [[0,1,\"2\"]]}", "not a whole number"},
        {"{" CORNERS ", \"faces\": [[0,1]]}", "face 0 must be a list of 3"},
        {"{" FACE ", \"vertices\": [[0,0]]}", "vertex 0 must be a list of 3"},
        {"{" FACE ", \"vertices\": [[0,0,1e999]]}", "not a finite number"},
        {"{" FACE ", \"vertices\": [[0,0,null]]}", "not a finite number"},
        {"{" FACE ",\n\"vertices\": [[0,0,NaN]]}", ":2: a number that is not finite"},
        {"{" FACE ", \"vertices\": [[0,0,-Infinity]]}", "not finite"},
        {"{" FACE ", \"vertices\": [[0,0,1e30]]}", "the limit is 10000"},
        {"{" CORNERS "," FACE ", \"normals\": [[0,0], [0,0]]}", "2 normals for 1 faces"},
        {"{" CORNERS "," FACE ", \"normals\": [[0,0,1]]}", "normal 0 must be a list of 2"},
        {"{" CORNERS ",\n\n" FACE ",}", ":3: not valid JSON"},
        {"{" CORNERS "," FACE "} {}", "not valid JSON"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_file_cut_anywhere_is_called_cut_short) {
    char text[] = "{" CORNERS "," FACE ", \"name\": \"a\\\\b\"}";
    for (size_t length = strlen(text) - 1; length > 0; length--) {
        text[length] = '\0';
        assert_refused(text, "cut short");
    }
}

TEST(limits_are_exact) {
    const struct {
        const char *head, *item, *tail, *message;
        int max;
    } cases[] = {
        {"{" FACE ", \"vertices\": [", "[0,0,0],", "[0,0,0]]}", "20001 vertices",
         MAX_MESH_VERTICES - 1},
        {"{" CORNERS ", \"faces\": [", "[0,1,2],", "[0,1,2]]}", "20001 triangles",
         MAX_MESH_TRIANGLES - 1},
        {"{" CORNERS ", \"faces\": [[", "0,", "1]]}", "3 to 256", MAX_MESH_CORNERS - 1},
        {"{" CORNERS "," FACE "}", " ", "", "too large",
         MAX_MESH_BYTES - (int)strlen("{" CORNERS "," FACE "}")},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *good = repeated(cases[i].head, cases[i].item, cases[i].max, cases[i].tail);
        char *bad = repeated(cases[i].head, cases[i].item, cases[i].max + 1, cases[i].tail);
        Mesh mesh = parsed(good);
        assert_refused(bad, cases[i].message);
        mesh_free(&mesh);
        free(good);
        free(bad);
    }
    char *deep = repeated("{\"extra\":", "[", 100000, "");
    assert_refused(deep, "nested too deeply");
    free(deep);
}

TEST(warped_stars_are_tiled_exactly) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        vec3s vertices[40], normal;
        Triangle triangles[38];
        int corners[40], count = 4 + (int)(seed % 37);
        float expected = 0;
        for (int i = 0; i < count; i++) {
            float radius = random_between(seed, (uint64_t)i, 0.2f, 1), angle = 6.2832f * i / count;
            vertices[i] = (vec3s){{radius * cosf(angle), radius * sinf(angle),
                                   random_between(~seed, (uint64_t)i, 0, 0.01f)}};
            corners[i] = i;
        }
        for (int i = 0; i < count; i++)
            expected += glms_vec3_cross(vertices[i], vertices[(i + 1) % count]).z / 2;
        Mesh mesh = {.vertices = vertices, .normals = &normal, .triangles = triangles};
        mesh_add_face(&mesh, corners, count);
        assert_int_equal(mesh.triangle_count, count - 2);
        assert_tiles(&mesh, expected);
        assert_true(normal.z > 0.99f);
    }
}

TEST(straight_corners_and_keyholes_are_tiled_exactly) {
    Mesh ell = parsed("{\"vertices\": [[0,0,0],[1,0,0],[2,0,0],[2,1,0],[1,1,0],[1,2,0],[0,2,0],"
                      "[0,1,0]], \"faces\": [[3,4,5,6,7,0,1,2]]}");
    Mesh frame = parsed("{\"vertices\": [[0,0,0],[3,0,0],[3,3,0],[0,3,0],[1,1,0],[1,2,0],[2,2,0],"
                        "[2,1,0]], \"faces\": [[0,1,2,3,0,4,5,6,7,4]]}");
    assert_tiles(&ell, 3);
    assert_tiles(&frame, 8);
    mesh_free(&ell);
    mesh_free(&frame);
}

TEST(faces_without_area_load_with_finite_normals) {
    Mesh mesh = parsed("{\"vertices\": [[0,0,0],[1,0,0],[1,1,0],[0,1,0],[1e-30,0,1e-30]],"
                       "\"faces\": [[0,0,0],[0,1,0,1],[0,1,3,2],[0,4,1]]}");
    assert_int_equal(mesh.triangle_count, 6);
    for (int face = 0; face < mesh.face_count; face++)
        assert_true(glms_vec3_isvalid(mesh.normals[face]));
    mesh_free(&mesh);
}

TEST(neighbours_are_found_across_repeated_vertices) {
    Mesh mesh = parsed("{\"vertices\": [[0,0,0],[1,0,0],[1,1,0],[0,1,0],[0.5,0.5,1],[-0.0,0,0]],"
                       "\"faces\": [[0,1,4],[1,2,4],[2,3,4],[3,5,4]]}");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(mesh.triangles[i].neighbours[0], NO_NEIGHBOUR);
        assert_int_equal(mesh.triangles[i].neighbours[1], (i + 1) % 4);
        assert_int_equal(mesh.triangles[i].neighbours[2], (i + 3) % 4);
    }
    mesh_free(&mesh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layout_and_extra_keys_change_nothing),
        cmocka_unit_test(normals_are_theta_and_phi),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(a_file_cut_anywhere_is_called_cut_short),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(warped_stars_are_tiled_exactly),
        cmocka_unit_test(straight_corners_and_keyholes_are_tiled_exactly),
        cmocka_unit_test(faces_without_area_load_with_finite_normals),
        cmocka_unit_test(neighbours_are_found_across_repeated_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
